import CoreDomain

/// The inside of the hexagon, which knows neither who asks for a poem nor where poems come from.
///
///     let reader = PoetryReader(source: library, favorites: favorites, …)
///     let poem = await reader.randomPoem(matching: PoemFilter(poet: "clare", maxLines: 8))
struct PoetryReader: RequestVerses {
    let source: any ObtainPoems
    let favorites: any ObtainPoems
    let poetFinder: PoetFinder
    let seeder: LibrarySeeder

    /// Draws the poet first, so that one who wrote six hundred poems comes up no more often than
    /// one who wrote six.
    func randomPoem(matching filter: PoemFilter) async -> Result<Poem, PoetryError> {
        await .catching {
            try await seeder.seedIfNew()
            let source = filter.favoritesOnly ? favorites : source
            let poets = try await poets(matching: filter)

            for poet in poets.shuffled() {
                let drawn = await source.randomPoem(by: poet, maxLines: filter.maxLines)
                if let poem = try drawn.get() {
                    return poem
                }
            }

            guard let maxLines = filter.maxLines else { throw PoetryError.emptyLibrary }
            throw PoetryError.nothingThatShort(maxLines: maxLines)
        }
    }

    private func poets(matching filter: PoemFilter) async throws(PoetryError) -> [String] {
        let named = try await poetFinder.poets(named: filter.poet)
        guard filter.favoritesOnly else { return named }

        let favoritePoets = Set(try await favorites.poets().get())
        let poets = named.filter(favoritePoets.contains)
        guard !poets.isEmpty else { throw .noFavorites }
        return poets
    }
}
