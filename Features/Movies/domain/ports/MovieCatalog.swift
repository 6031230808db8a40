import CoreDomain

/// The films that are known without a network.
protocol MovieCatalog: Sendable {
    /// Exact titles first, then the popular.
    func search(_ query: MovieQuery, page: Int) async -> Result<Page<Movie>, MoviesError>
    func count() async -> Result<Int, MoviesError>
    /// Adds the films of a file, and their popularity from another: all or nothing.
    func importFile(
        _ path: String,
        ratings: String?,
        progress: @escaping WorkProgress.Handler
    ) async -> Result<ImportSummary, MoviesError>
}
