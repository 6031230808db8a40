/// A row below the empty search field: a recent query, or a way to the rest of the feature.
enum Suggestion: Hashable, Identifiable, Sendable {
    case query(String)
    case watchlist, diary, statistics, importDiary, importCatalog, export, logIn, logOut

    var id: Self { self }

    static func all(in context: SearchReducer.Context) -> [Suggestion] {
        let queries = context.recentQueries.map(Suggestion.query)
        let screens: [Suggestion] = [
            .watchlist, .diary, .statistics, .importDiary, .importCatalog, .export,
        ]
        let account: Suggestion = context.overview.isOnline ? .logOut : .logIn
        return queries + screens + [account]
    }
}
