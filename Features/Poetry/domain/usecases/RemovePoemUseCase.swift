import CoreDomain

/// Removes a poem from the library, and returns it.
struct RemovePoemUseCase: Sendable {
    let findPoem: FindPoemUseCase
    let store: any PoemStore

    func execute(_ id: String) async -> Result<Poem, PoetryError> {
        await .catching {
            let poem = try await findPoem.execute(id).get()
            try await store.remove(poem.id).get()
            return poem
        }
    }
}
