import CoreDomain

/// Fetches the pages of a search that have not been fetched yet.
struct SearchToEndUseCase: Sendable {
    /// One letter matches half of a large catalogue, and nobody reads more films than this.
    static let mostCatalogPages = 100
    /// Each of these is a request, and the user waits for them all.
    static let mostTMDBPages = 25

    let searchMovies: SearchMoviesUseCase

    func execute(_ text: String, continuing start: SearchResults) async -> Result<
        SearchResults, MoviesError
    > {
        await .catching {
            let isOffline = start.source == .catalog
            let lastPage = isOffline ? Self.mostCatalogPages : Self.mostTMDBPages

            var results = start
            while let number = results.nextPage {
                try Task.checkCancellation()
                let request = SearchMoviesUseCase.Request(
                    text: text,
                    page: number,
                    isOffline: isOffline
                )
                var page = try await searchMovies.execute(request).get()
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
}
