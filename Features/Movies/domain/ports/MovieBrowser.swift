import CoreDomain

/// Finds the films of the catalogue by their facts.
protocol MovieBrowser: Sendable {
    /// Returns a page of the films of the selection whose facts pass the filter.
    func movies(
        among selection: MovieSelection,
        passing filter: MovieFilter,
        order: MovieOrder,
        page: PageRequest
    ) async -> Result<Page<Movie>, MoviesError>
}
