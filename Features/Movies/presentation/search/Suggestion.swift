/// A row below the empty search field: a recent query, or a way to the rest of the feature.
enum Suggestion: Hashable, Identifiable, Sendable {
    case query(String)
    case watchlist, diary, statistics, importDiary, importCatalog, export
    case browse, lists, addMovie, syncCatalog, fill, logIn, logOut

    var id: Self { self }

    /// The screen that it opens, unless it acts on the search screen itself.
    var route: MoviesRoute? {
        switch self {
        case .query, .logOut: nil
        case .watchlist: .library(.watchlist)
        case .diary: .library(.diary)
        case .browse: .browse(MovieFilter())
        case .lists: .lists
        case .statistics: .statistics
        case .addMovie: .addMovie(title: "")
        case .importDiary: .importDiary
        case .importCatalog: .importCatalog
        case .syncCatalog: .syncCatalog
        case .fill: .fill
        case .export: .export
        case .logIn: .logIn
        }
    }

    /// Those that are always there.
    static let screens: [Suggestion] = [
        .watchlist, .diary, .statistics, .importDiary, .importCatalog, .export,
        .browse, .lists, .addMovie, .syncCatalog,
    ]

    static func all(in context: SearchReducer.Context) -> [Suggestion] {
        let queries = context.recentQueries.map(Suggestion.query)
        let account: [Suggestion] = context.overview.isOnline ? [.fill, .logOut] : [.logIn]
        return queries + screens + account
    }
}
