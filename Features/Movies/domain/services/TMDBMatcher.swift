import CoreDomain

/// Finds a stored film on TMDB, by an id or else by its title and year. In doubt, it chooses none.
///
///     House (1977)    is TMDB's one `House` of 1977, wherever that comes in the results
///     House (1985)    is none, if TMDB dates it 1986
struct TMDBMatcher {
    enum Match: Equatable {
        case found(MovieFacts)
        case notFound
        /// Several of TMDB's films could be it, or it has no year to tell by.
        case ambiguous
    }

    /// This makes ten requests a second at most, which is a quarter of what TMDB allows.
    static let pause = Duration.milliseconds(100)
    /// Within one year, the exact title has been seen on the second page but no later.
    private static let mostPages = 3
    /// Each namesake costs a request for its details.
    private static let mostNamesakes = 5

    let online: any OnlineFactsRepository
    let key: TMDBKey
    let titles: TitleComparison
    let time: any TimeSource

    func match(_ film: MovieFacts) async throws -> Match {
        if film.ids.areKnownToTMDB, let details = try await details(of: film.ids) {
            return .found(details)
        }
        guard !film.isUntitled else { return .notFound }
        guard let year = film.year else { return .ambiguous }

        let namesakes = try await namesakes(of: film, year: year)
        let canBeToldApart = !film.cast.isEmpty || !film.directors.isEmpty || film.runtime != nil
        guard namesakes.count <= (canBeToldApart ? Self.mostNamesakes : 1) else {
            return .ambiguous
        }

        var candidates: [MovieFacts] = []
        for namesake in namesakes {
            if let details = try await details(of: namesake.ids), film.mayBe(details) {
                candidates.append(details)
            }
        }
        return Self.onlyMatch(for: film, among: candidates)
    }

    private static func onlyMatch(for film: MovieFacts, among candidates: [MovieFacts]) -> Match {
        guard !candidates.isEmpty else { return .notFound }
        let best = candidates.count == 1 ? candidates : candidates.filter(film.isConfirmed(as:))
        return best.count == 1 ? .found(best[0]) : .ambiguous
    }

    private func namesakes(of film: MovieFacts, year: Int) async throws -> [MovieFacts] {
        let query = try MovieQuery(
            String(film.title.unicodeScalars.prefix(MovieQuery.longest)),
            year: year
        )
        var namesakes: [MovieFacts] = []
        for number in 1...Self.mostPages {
            try await waitForTurn()
            let page = try await online.search(query, page: number, key: key).get()
            for result in page.items
            where result.year == year && titles.isTitle(film.title, of: result) {
                // TMDB sometimes repeats a film on the next page.
                if !namesakes.map(\.ids).contains(result.ids) {
                    namesakes.append(result)
                }
            }
            guard page.hasMore else { break }
        }
        return namesakes
    }

    private func details(of ids: ExternalIDs) async throws -> MovieFacts? {
        try await waitForTurn()
        return try await online.details(of: ids, key: key).get()
    }

    private func waitForTurn() async throws {
        guard await time.sleep(for: Self.pause) else { throw CancellationError() }
    }
}
