import CoreDomain

/// Tells what a search would look through.
struct GetOverviewUseCase: Sendable {
    let catalog: any MovieCatalog
    let keys: any KeyStore

    func execute() async -> Result<Overview, MoviesError> {
        await .catching {
            let films = try await catalog.count().get()
            let key = try await keys.key().get()
            return Overview(films: films, isOnline: key != nil)
        }
    }
}
