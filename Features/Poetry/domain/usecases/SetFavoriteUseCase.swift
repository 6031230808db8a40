import CoreDomain

struct SetFavoriteUseCase: Sendable {
    let find: FindPoemUseCase
    let library: any PoemLibrary

    func execute(_ id: String, to isFavorite: Bool) async -> Result<Poem, PoetryError> {
        await .catching {
            var poem = try await find.execute(id).get()
            try await library.setFavorite(poem.id, to: isFavorite).get()
            poem.isFavorite = isFavorite
            return poem
        }
    }
}
