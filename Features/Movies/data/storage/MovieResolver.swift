import CoreDatabase

/// Gives each arriving film its identity: that of a stored film if ids or `MovieMatcher` name one, else a new one.
struct MovieResolver {
    struct Placement {
        let id: Int
        var isNew = false
        /// It is new only because several stored films could be it.
        var isAmbiguous = false
    }

    private static let waitingLimit = 500_000

    private let movies: MovieDataSource
    private let isListed: Bool
    private var waiting: [MovieFacts] = []
    private var claims: [Int: [MovieFacts]] = [:]

    init(_ connection: Connection, isListed: Bool) {
        movies = MovieDataSource(connection)
        self.isListed = isListed
    }

    static func place(_ all: [MovieFacts], in connection: Connection, isListed: Bool) throws
        -> [MovieFacts: Placement]
    {
        var resolver = MovieResolver(connection, isListed: isListed)
        var placements: [MovieFacts: Placement] = [:]
        var seen = Set<MovieFacts>()
        for facts in all where seen.insert(facts).inserted {
            placements[facts] = try resolver.add(facts)
        }
        try resolver.finish { placements[$0] = $1 }
        return placements
    }

    /// `nil` for a film that has only its name in common with a stored one: a rival may yet arrive, so it waits.
    mutating func add(_ facts: MovieFacts, among scope: MovieDataSource.Scope = .all) throws
        -> Placement?
    {
        if let id = try placeByIDs(facts) { return Placement(id: id) }
        let keys = TitleKeys(facts)
        let candidates = try movies.namesakes(of: facts, keys: keys, among: scope).filter {
            facts.mayBe($0.facts)
        }
        if candidates.isEmpty {
            return Placement(
                id: try movies.insert(facts, keys: keys, isListed: isListed),
                isNew: true
            )
        }
        if let same = candidates.first(where: { $0.facts == facts }), isListed {
            return Placement(id: same.id)
        }
        guard waiting.count < Self.waitingLimit else {
            throw MoviesError.tooManyNamesakes(limit: Self.waitingLimit)
        }
        waiting.append(facts)
        for movie in candidates where claims[movie.id, default: []].count < 24 {
            claims[movie.id, default: []].append(facts)
        }
        return nil
    }

    /// Places the films that waited.
    func finish(_ placed: (MovieFacts, Placement) throws -> Void) throws {
        for facts in waiting {
            try Task.checkCancellation()
            try placed(facts, placeByIDs(facts).map { Placement(id: $0) } ?? placeByName(facts))
        }
    }

    private func placeByIDs(_ facts: MovieFacts) throws -> Int? {
        let known = try movies.stored(withAnyOf: facts.ids).filter { !facts.ids.contradict($0.ids) }
        guard var movie = known.first else { return nil }
        // One source's ids can show two stored films to be the same.
        for twin in known.dropFirst() where !twin.ids.contradict(movie.ids) {
            try movies.merge(twin.id, into: movie.id)
            movie = try movies.stored(where: "id = \(movie.id)").first ?? movie
        }
        try movies.update(movie, with: facts, isListed: isListed)
        return movie.id
    }

    private func placeByName(_ facts: MovieFacts) throws -> Placement {
        let namesakes = try movies.namesakes(of: facts, keys: TitleKeys(facts))
        let others = namesakes.flatMap { claims[$0.id] ?? [] }
        guard let movie = MovieMatcher.match(facts, among: namesakes, others: others) else {
            return Placement(
                id: try movies.insert(facts, isListed: isListed),
                isNew: true,
                isAmbiguous: true
            )
        }
        try movies.update(movie, with: facts, isListed: isListed)
        return Placement(id: movie.id)
    }
}
