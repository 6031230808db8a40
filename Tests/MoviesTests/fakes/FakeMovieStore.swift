@testable import Movies

/// Holds films in memory.
final class FakeMovieStore: MovieStore {
    var tables: FakeTables

    init(_ tables: FakeTables) {
        self.tables = tables
    }

    func movie(_ id: Int) throws -> Movie {
        if let otherID = tables.mergedInto[id] {
            return try movie(otherID)
        }
        guard let facts = tables.films[id] else { throw MoviesError.unknownMovie(id) }
        return Movie(id: id, facts: facts)
    }

    func movies(withAnyOf ids: ExternalIDs) throws -> [Movie] {
        try all().filter { movie in
            (ids.imdb != nil && ids.imdb == movie.ids.imdb)
                || (ids.tmdb != nil && ids.tmdb == movie.ids.tmdb)
                || (ids.letterboxd != nil && ids.letterboxd == movie.ids.letterboxd)
        }
    }

    func namesakes(of facts: MovieFacts, in scope: NamesakeScope, limit: Int) throws -> [Movie] {
        let inScope = try all().filter { scope != .filmsWithoutIMDbID || $0.ids.imdb == nil }
        let namesakes = inScope.filter { movie in
            (scope == .filmsOfAnyYear || movie.year == facts.year)
                && movie.facts.sharesTitle(with: facts)
        }
        return Array(namesakes.prefix(limit))
    }

    func insert(_ facts: MovieFacts, isListed: Bool) -> Int {
        tables.lastMovieID += 1
        let id = tables.lastMovieID
        tables.films[id] = facts
        if isListed {
            markAsListed(id)
        }
        return id
    }

    func update(_ id: Int, to facts: MovieFacts) {
        tables.films[id] = facts
    }

    func isListed(_ id: Int) -> Bool {
        tables.listedIDs.contains(id)
    }

    func markAsListed(_ id: Int) {
        tables.listedIDs.insert(id)
    }

    func replace(_ id: Int, with otherID: Int) {
        tables.films[id] = nil
        tables.mergedInto[id] = otherID
    }

    private func all() throws -> [Movie] {
        try tables.films.keys.sorted().map { try movie($0) }
    }
}
