import CoreDomain

/// The inside of the hexagon, which knows neither who asks for a poem nor where poems come from.
///
///     let reader = PoetryReader(source: library, poetFinder: poetFinder, seeder: seeder)
///     let poem = await reader.randomPoem(matching: PoemFilter(poet: "clare", maxLines: 8))
struct PoetryReader: RequestVerses {
    let source: any ObtainPoems
    let poetFinder: PoetFinder
    let seeder: LibrarySeeder

    /// Draws the poet first, so that one who wrote six hundred poems comes up no more often than
    /// one who wrote six.
    func randomPoem(matching filter: PoemFilter) async -> Result<Poem, PoetryError> {
        await .catching {
            try await seeder.seedIfNew()
            let poets = try await poetFinder.poets(named: filter.poet)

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
}
