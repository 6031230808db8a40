import CoreDomain

/// Adds to TMDB's first page what only the catalogue finds, because TMDB searches titles as typed.
///
///     kubrick      his films, ahead of the little-known documentaries about him
///     casablnca    Casablanca, ahead of whatever TMDB makes of the word
struct TMDBSupplement {
    /// On TMDB, a film that most people have heard of has more votes than this.
    private static let votesOfWellKnownFilm = 1000

    let search: CatalogSearch
    let titles: TitleComparison

    func adding(to page: Page<Movie>, of query: MovieQuery) async throws -> Page<Movie> {
        guard page.number == 1, !page.items.isEmpty else { return page }

        let listedIDs = Set(page.items.map(\.id))
        let missed = try await localFilms(for: query, beside: page.items)
        let lastToKeepAhead = page.items.lastIndex { movie in
            titles.isTitle(query.text, of: movie.facts)
                || movie.votes ?? 0 >= Self.votesOfWellKnownFilm
        }

        var movies = page.items
        movies.insert(
            contentsOf: missed.filter { !listedIDs.contains($0.id) },
            at: lastToKeepAhead.map { index in index + 1 } ?? 0
        )
        return Page(items: movies, number: page.number, hasMore: page.hasMore)
    }

    private func localFilms(for query: MovieQuery, beside found: [Movie]) async throws -> [Movie] {
        // Only whole names count here, or `star` would bring the films of every Starr and Stark.
        let filmsOfPeople = try await search.filmsOfPeople(named: query).filter { movie in
            hasWords(of: query, inAnyOf: movie.directors + movie.cast)
        }
        let isSpelledRight =
            !filmsOfPeople.isEmpty || hasWords(of: query, inAnyOf: found.flatMap(\.facts.titles))
        return isSpelledRight ? filmsOfPeople : try await search.filmsAfterCorrecting(query)
    }

    private func hasWords(of query: MovieQuery, inAnyOf texts: [String]) -> Bool {
        query.readings.contains { reading in titles.hasWords(reading.text, inAnyOf: texts) }
    }
}
