@testable import Movies

/// Holds the named lists of a `FakeMovieStore`'s films in memory.
struct FakeListStore: ListStore {
    let movies: FakeMovieStore

    func all() throws -> [MovieList] {
        let lists = try movies.tables.lists.values.map(withCurrentFilms)
        return lists.sorted { one, other in one.name.lowercased() < other.name.lowercased() }
    }

    func names() throws -> [String] {
        try all().map(\.name)
    }

    func save(_ list: MovieList) {
        let id = list.id ?? movies.tables.lists.keys.reduce(0, max) + 1
        movies.tables.lists[id] = list
        movies.tables.lists[id]?.id = id
    }

    func delete(_ list: MovieList) {
        guard let id = list.id else { return }
        movies.tables.lists[id] = nil
    }

    /// A film may have been merged into another since the list was saved.
    private func withCurrentFilms(_ stored: MovieList) throws -> MovieList {
        var list = stored
        list.entries = try stored.entries.compactMap { entry in
            let movie = try movies.movie(entry.movie.id)
            let isDouble = movie.id != entry.movie.id && stored.position(of: movie.id) != nil
            return isDouble ? nil : MovieList.Entry(movie: movie, note: entry.note)
        }
        list.removedIDs = Set(try stored.removedIDs.map { try movies.movie($0).id })
        return list
    }
}
