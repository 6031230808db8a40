import CoreDomain

/// Lists every poet, or those whom part of a name fits.
struct ListPoetsUseCase: Sendable {
    let catalog: any PoemCatalog
    let poetFinder: PoetFinder
    let seeder: LibrarySeeder

    func execute(named name: String = "") async -> Result<[Poet], PoetryError> {
        await .catching {
            try await seeder.seedIfNew()
            let poets = try await catalog.poets().get()
            guard !name.trimmed.isEmpty else { return poets }

            do {
                let names = Set(try await poetFinder.poets(named: name))
                return poets.filter { names.contains($0.name) }
            } catch PoetryError.unknownPoet {
                return []
            }
        }
    }
}
