import CoreDomain

/// Returns the films that pass a filter, each with what the user has noted about it.
struct BrowseMoviesUseCase: Sendable {
    let browser: any MovieBrowser
    let diary: any DiaryRepository

    func execute(
        _ filter: MovieFilter,
        order: MovieOrder = .popular,
        page request: PageRequest = PageRequest(size: nil)
    ) async -> Result<Page<History>, MoviesError> {
        await .catching {
            if let first = filter.firstYear, let last = filter.lastYear, first > last {
                throw MoviesError.yearsReversed(first: first, last: last)
            }
            var standardFilter = filter
            standardFilter.genre = filter.genre.map { Genre.standardName(of: $0.trimmed) }

            let histories = try await diary.all().get()
            let page = try await browser.movies(
                among: MovieSelection(filter.scope, histories: histories),
                passing: standardFilter,
                order: order,
                page: request
            ).get()

            let historiesByID = histories.byMovieID
            let films = page.items.map { movie in historiesByID[movie.id] ?? History(movie: movie) }
            return Page(items: films, number: page.number, hasMore: page.hasMore)
        }
    }
}
