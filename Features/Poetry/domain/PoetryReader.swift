import CoreDomain

/// The inside of the hexagon. It knows neither who asks for a poem nor where poems come from.
struct PoetryReader: RequestVerses {
    let poems: any ObtainPoems

    /// Draws the poet first, so that one who wrote six hundred poems comes up no more often than one who wrote six.
    func randomPoem(by name: String?, maxLines: Int?) async -> Result<Poem, PoetryError> {
        await .catching {
            var poets = try await poems.poets(named: name).get()
            while let index = poets.indices.randomElement() {
                let poet = poets.remove(at: index)
                if let poem = try await poems.anyPoem(by: poet, maxLines: maxLines).get() {
                    return poem
                }
            }
            throw maxLines.map(PoetryError.nothingThatShort) ?? .emptyLibrary
        }
    }
}
