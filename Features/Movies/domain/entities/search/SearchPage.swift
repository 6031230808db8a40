import CoreDomain

/// A page of results, and where it came from.
struct SearchPage: Equatable, Sendable {
    enum Source: String, Sendable {
        case catalog
        case tmdb
        /// TMDB gave this page for an earlier search.
        case cache
    }

    /// TMDB's pages have this size, and the catalogue's match them.
    static let size = 20

    let page: Page<Movie>
    let source: Source
    /// What went wrong without stopping the search, such as why TMDB did not answer.
    var problems: [MoviesError] = []
}
