import CoreDomain

/// Searches TMDB if there is a key and the catalogue if not, and remembers a submitted query that finds something.
struct SearchMoviesUseCase: Sendable {
    struct Request: Equatable, Sendable {
        var text: String
        var year: Int?
        var page = 1
        /// `false` while the user is still typing.
        var isSubmitted = true
        var isOffline = false
    }

    static let debounce = Duration.milliseconds(250)

    let catalog: any MovieCatalog
    let online: any OnlineMoviesRepository
    let keys: any KeyStore
    let saveQuery: SaveMovieQueryUseCase
    let time: any TimeSource

    /// `cached` gets the stored page at once, to show until the fresh one is returned.
    func execute(
        _ request: Request,
        cached: @Sendable (SearchPage) async -> Void = { _ in }
    ) async -> Result<SearchPage, MoviesError> {
        await .catching {
            let query = try MovieQuery(request.text, year: request.year)
            guard MovieQuery.pages.contains(request.page) else {
                throw MoviesError.invalidPage(request.page)
            }
            var found = try await search(query, request, cached: cached)
            if found.page.items.isEmpty, let dated = query.withLastWordAsYear {
                found = try await search(dated, request, cached: cached)
            }
            guard request.isSubmitted, !found.page.items.isEmpty else { return found }
            if case .failure(let error) = await saveQuery.execute(query.description) {
                found.problem = found.problem ?? error
            }
            return found
        }
    }

    private func search(
        _ query: MovieQuery,
        _ request: Request,
        cached: @Sendable (SearchPage) async -> Void
    ) async throws -> SearchPage {
        guard !request.isOffline, let key = try await keys.key().get() else {
            return SearchPage(
                page: try await catalog.search(query, page: request.page).get(),
                source: .catalog
            )
        }
        let stored = try await online.cachedPage(request.page, of: query).get()
        if let stored { await cached(SearchPage(page: stored, source: .cache)) }
        // The next key press cancels this wait, so only a pause in the typing reaches the service.
        if !request.isSubmitted, request.page == 1 { _ = await time.sleep(for: Self.debounce) }
        try Task.checkCancellation()
        switch await online.fetchPage(request.page, of: query, key: key) {
        case .success(let page): return SearchPage(page: page, source: .tmdb)
        case .failure(let problem):
            if let stored { return SearchPage(page: stored, source: .cache, problem: problem) }
            let page = try await catalog.search(query, page: request.page).get()
            return SearchPage(page: page, source: .catalog, problem: problem)
        }
    }
}
