/// Downloads IMDb's data sets and adds their films to the catalogue. A failure adds nothing.
struct SyncCatalogUseCase: Sendable {
    let source: any CatalogSource
    let catalog: any MovieCatalog

    func execute(
        includingDirectors: Bool,
        progress: @escaping CatalogProgress.Handler
    ) async -> Result<ImportSummary, MoviesError> {
        await source.withFiles(includingDirectors: includingDirectors, progress: progress) {
            files in
            await catalog.importFiles(files, progress: progress)
        }
    }
}
