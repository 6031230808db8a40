/// A line below the empty search field: a recent query, or a way to the rest of the feature.
enum Suggestion: Hashable, Identifiable, Sendable {
    case query(String)
    case watchlist, diary, statistics, importDiary, importCatalog, export, logIn, logOut

    var id: Self { self }

    static func all(recent: [String], isOnline: Bool) -> [Suggestion] {
        recent.map(query) + [
            .watchlist, .diary, .statistics, .importDiary, .importCatalog, .export,
            isOnline ? .logOut : .logIn,
        ]
    }
}
