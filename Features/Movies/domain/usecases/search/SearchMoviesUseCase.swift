import CoreDomain

/// Searches TMDB if there is a key, and the local catalogue if there is none.
///
/// When TMDB cannot answer, the result is the cached page or else the catalogue's, with the reason.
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
            if found.page.items.isEmpty, let queryWithYear = query.withLastWordAsYear {
                found = try await search(for: queryWithYear, request, onCached: onCached)
            }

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

        let cachedPage = try await online.cachedPage(request.page, of: query).get()
        if let cachedPage {
            await onCached(SearchPage(page: cachedPage, source: .cache))
        }
        try await waitForPauseInTyping(request)

        switch await online.fetchPage(request.page, of: query, key: key) {
        case .success(let page):
            let isAtLimit = page.number >= TMDBRules.lastPage
            return SearchPage(page: page, source: .tmdb, problems: isAtLimit ? [.lastTMDBPage] : [])
        case .failure(let error):
            if let cachedPage {
                return SearchPage(page: cachedPage, source: .cache, problems: [error])
            }
            var fallback = try await searchCatalog(for: query, page: request.page)
            fallback.problems = [error]
            return fallback
        }
    }

    private func searchCatalog(for query: MovieQuery, page: Int) async throws -> SearchPage {
        SearchPage(page: try await catalog.search(query, page: page).get(), source: .catalog)
    }

    /// The next letter cancels this task, so only a pause in the typing reaches TMDB.
    private func waitForPauseInTyping(_ request: Request) async throws {
        if request.isTyping, request.page == 1 {
            _ = await time.sleep(for: Self.typingPause)
        }
        try Task.checkCancellation()
    }
}
