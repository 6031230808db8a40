import CoreDomain

/// What a search would look through.
struct GetOverviewUseCase: Sendable {
    let catalog: any MovieCatalog
    let keys: any KeyStore

    func execute() async -> Result<Overview, MoviesError> {
        await .catching {
            try await Overview(films: catalog.count().get(), isOnline: keys.key().get() != nil)
        }
    }
}
