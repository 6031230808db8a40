import CoreDomain

/// Finds poems by title, poet or line, with the best matches first.
struct SearchPoemsUseCase: Sendable {
    let index: any PoemSearchIndex
    let poetFinder: PoetFinder
    let seeder: LibrarySeeder

    func execute(
        _ query: SearchQuery,
        in scope: PoemScope,
        ranking: SearchRanking = .standard,
        page: PageRequest
    ) async -> Result<SearchResults, PoetryError> {
        await .catching {
            try await seeder.seedIfNew()
            let subset = try await poetFinder.subset(for: scope)
            return try await index.search(query, in: subset, ranking: ranking, page: page).get()
        }
    }
}
