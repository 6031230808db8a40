import CoreDomain

/// Adds a poem to the favourites or takes it off them.
///
/// The caller says which, so a toggle on screen does what the user saw it offer, even if another
/// process has changed the poem since.
struct SetFavoriteUseCase: Sendable {
    let findPoem: FindPoemUseCase
    let store: any PoemStore

    func execute(_ id: String, to isFavorite: Bool) async -> Result<Poem, PoetryError> {
        await .catching {
            var poem = try await findPoem.execute(id).get()
            try await store.setFavorite(poem.id, to: isFavorite).get()
            poem.isFavorite = isFavorite
            return poem
        }
    }
}
