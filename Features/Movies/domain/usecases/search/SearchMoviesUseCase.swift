import CoreDomain

/// Searches TMDB if there is a key, and the local catalogue if there is none.
///
/// When TMDB cannot answer, the result is the cached page or else the catalogue's, with the reason.
/// The catalogue also knows people and forgives a typo, so it adds to what TMDB finds.
///
///     let result = await searchMovies.execute(.init(text: "alien")) { cachedPage in
///         // Show this until the fresh page is returned.
///     }
struct SearchMoviesUseCase: Sendable {
    struct Request: Equatable, Sendable {
        var text: String
        var year: Int?
        var page = 1
        /// Whether more letters may follow, in which case TMDB is asked only after a pause.
        var isTyping = false
        var isOffline = false
        /// Whether to add the query to the recent ones if it finds something.
        var remembersQuery = false
    }

    /// This is longer than the gap between two letters, and too short to feel like waiting.
    static let typingPause = Duration.milliseconds(250)

    let catalog: any MovieCatalog
    let online: any OnlineMoviesRepository
    let keys: any KeyStore
    let saveQuery: SaveMovieQueryUseCase
    let titles: TitleComparison
    let time: any TimeSource

    func execute(
        _ request: Request,
        onCached: @Sendable (SearchPage) async -> Void = { _ in }
    ) async -> Result<SearchPage, MoviesError> {
        await .catching {
            let query = try MovieQuery(request.text, year: request.year)
            guard MovieQuery.pages.contains(request.page) else {
                throw MoviesError.invalidPage(request.page)
            }

            var found = try await search(for: query, request, onCached: onCached)
            guard request.remembersQuery, !found.page.items.isEmpty else { return found }
            if case .failure(let error) = await saveQuery.execute(query.description) {
                found.problems.append(error)
            }
            return found
        }
    }

    private func search(
        for query: MovieQuery,
        _ request: Request,
        onCached: @Sendable (SearchPage) async -> Void
    ) async throws -> SearchPage {
        guard !request.isOffline, let key = try await keys.key().get() else {
            return try await searchCatalog(for: query, page: request.page)
        }

        var found = try await searchTMDB(for: query, request, key: key, onCached: onCached)
        if found.page.items.isEmpty, let queryWithYear = query.withLastWordAsYear {
            found = try await searchTMDB(for: queryWithYear, request, key: key, onCached: onCached)
        }
        guard found.page.items.isEmpty, found.source == .tmdb, request.page == 1 else {
            return found
        }

        let local = try await searchCatalog(for: query, page: 1)
        return local.page.items.isEmpty ? found : local
    }

    private func searchTMDB(
        for query: MovieQuery,
        _ request: Request,
        key: TMDBKey,
        onCached: @Sendable (SearchPage) async -> Void
    ) async throws -> SearchPage {
        var cached: SearchPage?
        if let page = try await online.cachedPage(request.page, of: query).get() {
            cached = SearchPage(page: try await arranged(page, for: query), source: .cache)
        }
        if let cached {
            await onCached(cached)
        }
        try await waitForPauseInTyping(request)

        switch await online.fetchPage(request.page, of: query, key: key) {
        case .success(let fetched):
            let page = try await arranged(fetched.page, for: query)
            return SearchPage(page: page, source: .tmdb, problems: Self.problems(of: fetched))
        case .failure(let error):
            var fallback =
                if let cached {
                    cached
                } else {
                    try await searchCatalog(for: query, page: request.page)
                }
            fallback.problems = [error]
            return fallback
        }
    }

    private func searchCatalog(for query: MovieQuery, page number: Int) async throws -> SearchPage {
        let page = try await CatalogSearch(catalog: catalog).page(number, of: query)
        return SearchPage(page: page, source: .catalog)
    }

    private func arranged(_ page: Page<Movie>, for query: MovieQuery) async throws -> Page<Movie> {
        let movies = titles.exactTitlesFirst(page.items, for: query)
        let ranked = Page(items: movies, number: page.number, hasMore: page.hasMore)
        let supplement = TMDBSupplement(search: CatalogSearch(catalog: catalog), titles: titles)
        return try await supplement.adding(to: ranked, of: query)
    }

    private static func problems(of fetched: FetchedPage<Movie>) -> [MoviesError] {
        var problems: [MoviesError] = []
        if fetched.unreadableCount > 0 {
            problems.append(.unreadableResults(fetched.unreadableCount))
        }
        if fetched.page.number >= TMDBRules.lastPage {
            problems.append(.lastTMDBPage)
        }
        return problems
    }

    /// The next letter cancels this task, so only a pause in the typing reaches TMDB.
    private func waitForPauseInTyping(_ request: Request) async throws {
        if request.isTyping, request.page == 1 {
            _ = await time.sleep(for: Self.typingPause)
        }
        try Task.checkCancellation()
    }
}
