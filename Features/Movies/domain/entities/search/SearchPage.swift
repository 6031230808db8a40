import CoreDomain

/// A page of results, and where it came from.
struct SearchPage: Equatable, Sendable {
    enum Source: String, Sendable { case catalog, tmdb, cache }

    static let size = 20

    let page: Page<Movie>
    let source: Source
    /// What went wrong short of failing, such as why this is not TMDB's fresh page.
    var problem: MoviesError?
}
