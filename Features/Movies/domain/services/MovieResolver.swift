/// Decides which stored film each arriving film is, and stores a new film where it is none of them.
///
/// An IMDb id, a TMDB id or a Letterboxd link decides at once. A film that shares only its title
/// and year with a stored one waits until all have arrived, because a later one may fit better.
///
///     var resolver = MovieResolver(movies: movies, histories: histories, listsFilms: true)
///     for facts in arriving {
///         if let placement = try resolver.add(facts) { … }
///     }
///     try resolver.placeWaitingFilms { facts, placement in … }
struct MovieResolver {
    /// Where an arriving film ended up.
    struct Placement: Equatable {
        let id: Int
        var isNew = false
        /// It is new only because several stored films could be it.
        var isAmbiguous = false
    }

    /// Real titles have fewer namesakes in one year. Without a limit, a file that repeats one
    /// title would take time in proportion to the square of its size.
    static let mostNamesakes = 24
    /// The waiting films are held in memory.
    static let mostWaitingFilms = 500_000

    /// How many films had more than `mostNamesakes`, and so were not compared with them all.
    private(set) var partlyComparedCount = 0

    private let movies: any MovieStore
    private let merger: MovieMerger
    private let listsFilms: Bool
    private var waiting: [MovieFacts] = []
    /// The waiting films that could be each stored film, by the stored film's id.
    private var claims: [Int: [MovieFacts]] = [:]

    /// `listsFilms` is `false` for TMDB's films, which do not join the catalogue.
    init(movies: any MovieStore, histories: any HistoryStore, listsFilms: Bool) {
        self.movies = movies
        self.merger = MovieMerger(movies: movies, histories: histories)
        self.listsFilms = listsFilms
    }

    /// Places a whole batch of films.
    mutating func placeAll(_ arriving: [MovieFacts]) throws -> [MovieFacts: Placement] {
        var placements: [MovieFacts: Placement] = [:]
        var seen: Set<MovieFacts> = []
        for facts in arriving where seen.insert(facts).inserted {
            placements[facts] = try add(facts)
        }
        try placeWaitingFilms { facts, placement in
            placements[facts] = placement
        }
        return placements
    }

    /// Places a film, or returns `nil` if it has to wait for `placeWaitingFilms`.
    mutating func add(_ facts: MovieFacts, scope: NamesakeScope = .allFilms) throws -> Placement? {
        if let placement = try placeByIDs(facts) {
            return placement
        }

        let namesakes = try namesakes(of: facts, in: scope)
        let candidates = namesakes.filter { facts.mayBe($0.facts) }
        if listsFilms, let same = candidates.first(where: { $0.facts == facts }) {
            return Placement(id: same.id)
        }

        let hasRoomForClaims = addClaims(of: facts, to: candidates)
        if namesakes.count > Self.mostNamesakes || !hasRoomForClaims {
            partlyComparedCount += 1
        }
        if candidates.isEmpty {
            return Placement(id: try movies.insert(facts, isListed: listsFilms), isNew: true)
        }

        guard waiting.count < Self.mostWaitingFilms else {
            throw MoviesError.tooManyNamesakes(limit: Self.mostWaitingFilms)
        }
        waiting.append(facts)
        return nil
    }

    /// Places the films that waited, in the order in which they arrived.
    func placeWaitingFilms(onPlaced: (MovieFacts, Placement) -> Void) throws {
        for facts in waiting {
            try Task.checkCancellation()
            let placement = try placeByIDs(facts) ?? placeByName(facts)
            onPlaced(facts, placement)
        }
    }

    /// Returns `false` if a candidate already had as many different claims as are kept.
    private mutating func addClaims(of facts: MovieFacts, to candidates: [Movie]) -> Bool {
        var hasRoom = true
        for movie in candidates where !claims[movie.id, default: []].contains(facts) {
            if claims[movie.id, default: []].count < Self.mostNamesakes {
                claims[movie.id, default: []].append(facts)
            } else {
                hasRoom = false
            }
        }
        return hasRoom
    }

    private func placeByIDs(_ facts: MovieFacts) throws -> Placement? {
        let known = try movies.movies(withAnyOf: facts.ids).filter { movie in
            !facts.ids.contradict(movie.ids)
        }
        guard var movie = known.first else { return nil }

        // A film that arrives with two ids can show two stored films to be the same.
        for duplicate in known.dropFirst() where !duplicate.ids.contradict(movie.ids) {
            try merger.merge(duplicate.id, into: movie.id)
            movie = try movies.movie(movie.id)
        }
        try merger.add(facts, to: movie, listing: listsFilms)

        if movie.isUntitled, !facts.isUntitled, let twin = try onlyFilmWithoutIMDbID(like: facts) {
            try merger.merge(movie.id, into: twin.id)
            return Placement(id: twin.id)
        }
        return Placement(id: movie.id)
    }

    /// A film that was known only as `tt0078748` may turn out to be the stored `Alien (1979)`.
    private func onlyFilmWithoutIMDbID(like facts: MovieFacts) throws -> Movie? {
        let namesakes = try namesakes(of: facts, in: .filmsWithoutIMDbID)
        let twins = namesakes.filter { other in
            other.ids.tmdb == nil && facts.mayBe(other.facts) && facts.isConfirmed(as: other.facts)
        }
        return twins.count == 1 ? twins.first : nil
    }

    private func placeByName(_ facts: MovieFacts) throws -> Placement {
        let namesakes = try namesakes(of: facts, in: .allFilms)
        let others = namesakes.flatMap { claims[$0.id] ?? [] }
        guard let movie = MovieMatcher.match(facts, among: namesakes, alsoArriving: others) else {
            let id = try movies.insert(facts, isListed: listsFilms)
            return Placement(id: id, isNew: true, isAmbiguous: true)
        }
        try merger.add(facts, to: movie, listing: listsFilms)
        return Placement(id: movie.id)
    }

    /// Asks for one more than the limit, which shows whether there are too many.
    private func namesakes(of facts: MovieFacts, in scope: NamesakeScope) throws -> [Movie] {
        try movies.namesakes(of: facts, in: scope, limit: Self.mostNamesakes + 1)
    }
}
