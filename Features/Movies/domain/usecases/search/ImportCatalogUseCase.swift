import CoreDomain

struct ImportCatalogUseCase: Sendable {
    let catalog: any MovieCatalog

    func execute(
        _ path: String,
        ratings: String?,
        progress: @escaping WorkProgress.Handler
    ) async -> Result<ImportSummary, MoviesError> {
        await catalog.importFile(path, ratings: ratings, progress: progress)
    }
}
