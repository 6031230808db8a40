import CoreDomain

/// Fetches the results of a search that have not been fetched yet.
struct SearchToEndUseCase: Sendable {
    /// Each of these is a request, and the user waits for them all. Asking again fetches the next.
    static let mostTMDBPagesAtOnce = 25

    let searchMovies: SearchMoviesUseCase
    let catalog: any MovieCatalog

    func execute(
        _ text: String,
        continuing start: SearchResults
    ) async -> Result<SearchResults, MoviesError> {
        await .catching {
            if start.source == .catalog {
                try await addCatalogMatches(of: text, to: start)
            } else {
                try await addTMDBPages(of: text, to: start)
            }
        }
    }

    private func addCatalogMatches(
        of text: String,
        to start: SearchResults
    ) async throws -> SearchResults {
        let movies = try await CatalogSearch(catalog: catalog).allMatches(of: MovieQuery(text))
        let page = Page(items: movies, number: 1, hasMore: false)

        var results = start
        results.add(SearchPage(page: page, source: .catalog, problems: start.problems))
        return results
    }

    private func addTMDBPages(
        of text: String,
        to start: SearchResults
    ) async throws -> SearchResults {
        let lastPage = start.pages.count + Self.mostTMDBPagesAtOnce
        var results = start
        while let number = results.nextPage {
            try Task.checkCancellation()
            var page = try await searchMovies.execute(.init(text: text, page: number)).get()
            let isAtLimit = number >= lastPage && page.page.hasMore
            if isAtLimit {
                page.problems.append(.tooManyMatches)
            }
            results.add(page)

            // A page that TMDB could not give is not added, and asking again would not help.
            guard !isAtLimit, results.nextPage != number else { break }
        }
        return results
    }
}
