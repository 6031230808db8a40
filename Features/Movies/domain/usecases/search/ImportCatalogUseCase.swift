/// Adds the films of a file to the catalogue.
struct ImportCatalogUseCase: Sendable {
    let catalog: any MovieCatalog

    func execute(
        _ path: String,
        ratings: String?,
        progress: @escaping CatalogProgress.Handler
    ) async -> Result<ImportSummary, MoviesError> {
        await catalog.importFiles(CatalogFiles(films: path, ratings: ratings), progress: progress)
    }
}
