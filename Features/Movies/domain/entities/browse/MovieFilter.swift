/// Which films to browse. A part that is `nil` lets every film through, and a film passes no other
/// part whose fact it lacks.
///
///     MovieFilter(scope: .watchlist, genre: "Comedy", mostMinutes: 100)
struct MovieFilter: Equatable, Sendable {
    /// Which films to look among, by what the user has noted about them.
    enum Scope: String, CaseIterable, Sendable {
        case all, watchlist, watched, unseen
    }

    var scope = Scope.all
    /// A whole name, or whole words of one.
    var director: String?
    var actor: String?
    var genre: String?
    var firstYear: Int?
    var lastYear: Int?
    var mostMinutes: Int?
}

/// The orders in which films can be browsed. Films that lack the fact come last.
enum MovieOrder: String, CaseIterable, Sendable {
    case popular, score, newest, oldest, shortest, title, random
}

/// A set of films, given by those that it has or by those that it lacks.
enum MovieSelection: Equatable, Sendable {
    case only(Set<Int>)
    case allBut(Set<Int>)

    init(_ scope: MovieFilter.Scope, histories: [History]) {
        switch scope {
        case .all:
            self = .allBut([])
        case .watchlist:
            self = .only(Set(histories.filter(\.isOnWatchlist).map(\.movie.id)))
        case .watched:
            self = .only(Set(histories.watched.map(\.movie.id)))
        case .unseen:
            self = .allBut(Set(histories.filter(\.isWatched).map(\.movie.id)))
        }
    }
}
