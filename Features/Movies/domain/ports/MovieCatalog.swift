import CoreDomain

/// The films that are known without a network.
protocol MovieCatalog: Sendable {
    /// Returns a page of the matches, with exact titles first and then the most popular.
    func search(_ query: MovieQuery, page: Int) async -> Result<Page<Movie>, MoviesError>

    func count() async -> Result<Int, MoviesError>

    /// Adds the films of a file, and their popularity from another. A failure adds nothing.
    func importFile(
        _ path: String,
        ratings: String?,
        progress: @escaping CatalogProgress.Handler
    ) async -> Result<ImportSummary, MoviesError>
}
