/// Finds the films of the catalogue by their facts.
protocol MovieBrowser: Sendable {
    /// Returns the films of the selection whose facts pass the filter, or the first `limit` of them.
    func movies(
        among selection: MovieSelection,
        passing filter: MovieFilter,
        order: MovieOrder,
        limit: Int?
    ) async -> Result<[Movie], MoviesError>
}
