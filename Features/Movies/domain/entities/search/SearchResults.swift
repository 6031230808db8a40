import CoreDomain

/// The pages of one query so far, as one list with no film twice.
struct SearchResults: Equatable, Sendable {
    private(set) var pages: [SearchPage] = []
    private(set) var movies: [Movie] = []
    private(set) var problems: [MoviesError] = []

    var source: SearchPage.Source? {
        pages.last?.source
    }

    var nextPage: Int? {
        pages.last?.page.hasMore == true ? pages.count + 1 : nil
    }

    /// All the films so far, as one page.
    var page: Page<Movie> {
        Page(items: movies, number: 1, hasMore: nextPage != nil)
    }

    /// Adds a page. It replaces the one with its number, as a fresh page does a cached one, and
    /// all after it.
    mutating func add(_ new: SearchPage) {
        let isFirstPage = new.page.number == 1
        let isFromCatalog = new.source == .catalog

        // The reason for falling back to the catalogue still holds on its later pages.
        let keepsProblems = isFromCatalog && !isFirstPage && new.problems.isEmpty
        if !keepsProblems {
            problems = new.problems
        }

        // The catalogue's second page does not continue TMDB's first.
        let continuesList = isFromCatalog == (source == .catalog)
        guard isFirstPage || continuesList else { return }

        pages = pages.prefix(new.page.number - 1) + [new]
        guard pages.count > 1 else {
            movies = new.page.items
            return
        }
        var seenIDs: Set<Int> = []
        movies = pages.flatMap(\.page.items).filter { seenIDs.insert($0.id).inserted }
    }
}
