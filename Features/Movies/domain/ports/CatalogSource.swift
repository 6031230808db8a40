/// Where IMDb's data sets come from.
protocol CatalogSource: Sendable {
    /// Fetches the files, lends them to `use`, and then deletes them, however that ends.
    func withFiles<Value: Sendable>(
        includingDirectors: Bool,
        progress: @escaping CatalogProgress.Handler,
        _ use: @Sendable (CatalogFiles) async -> Result<Value, MoviesError>
    ) async -> Result<Value, MoviesError>
}
