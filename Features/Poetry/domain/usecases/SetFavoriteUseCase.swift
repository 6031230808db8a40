import CoreDomain

/// Adds poems to the favourites or takes them off.
///
/// The caller says which, so a toggle on screen does what the user saw it offer, even if another
/// process has changed the poem since.
struct SetFavoriteUseCase: Sendable {
    let findPoem: FindPoemUseCase
    let store: any PoemStore

    func execute(_ ids: [String], to isFavorite: Bool) async -> Result<[Poem], PoetryError> {
        await .catching {
            var poems = try await findPoem.execute(each: ids).get()
            try await store.setFavorite(poems.map(\.listing), to: isFavorite).get()
            for index in poems.indices {
                poems[index].isFavorite = isFavorite
            }
            return poems
        }
    }
}
