@testable import Movies

/// Holds the histories of a `FakeMovieStore`'s films in memory.
struct FakeHistoryStore: HistoryStore {
    let movies: FakeMovieStore

    func all() throws -> [History] {
        let histories = try movies.tables.histories.keys.map { try history(of: $0) }
        return histories.filter { !$0.isEmpty }.sorted { one, other in
            one.movie.title < other.movie.title
        }
    }

    func history(of movieID: Int) throws -> History {
        let movie = try movies.movie(movieID)
        guard let stored = movies.tables.histories[movie.id] else { return History(movie: movie) }
        return History(
            movie: movie,
            watchlistedOn: stored.watchlistedOn,
            rating: stored.rating,
            ratedOn: stored.ratedOn,
            viewings: stored.viewings,
            removals: stored.removals
        )
    }

    func movieID(ofViewing viewingID: Int) throws -> Int {
        let owner = try all().first { $0.viewings.map(\.id).contains(viewingID) }
        guard let owner else { throw MoviesError.unknownViewing(viewingID) }
        return owner.movie.id
    }

    func movieID(ofLink link: String) -> Int? {
        for (id, history) in movies.tables.histories {
            for case .viewing(_, link?) in history.removals {
                return id
            }
            if history.viewings.map(\.link).contains(link) {
                return id
            }
        }
        return nil
    }

    func save(_ history: History) {
        var history = history
        for index in history.viewings.indices where history.viewings[index].id == nil {
            movies.tables.lastViewingID += 1
            history.viewings[index].id = movies.tables.lastViewingID
        }
        history.viewings.sort { one, other in one.day.isBefore(other.day) }
        let isWorthKeeping = !history.isEmpty || !history.removals.isEmpty
        movies.tables.histories[history.movie.id] = isWorthKeeping ? history : nil
    }
}
