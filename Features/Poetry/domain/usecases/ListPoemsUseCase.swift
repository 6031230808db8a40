import CoreDomain

/// Lists a part of the library in order of poet and title.
struct ListPoemsUseCase: Sendable {
    let catalog: any PoemCatalog
    let poetFinder: PoetFinder
    let seeder: LibrarySeeder

    func execute(_ scope: PoemScope) async -> Result<[PoemListing], PoetryError> {
        await .catching {
            try await seeder.seedIfNew()
            let subset = try await poetFinder.subset(for: scope)
            return try await catalog.listings(in: subset).get()
        }
    }
}
