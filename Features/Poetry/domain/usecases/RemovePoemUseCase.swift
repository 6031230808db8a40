import CoreDomain

struct RemovePoemUseCase: Sendable {
    let find: FindPoemUseCase
    let library: any PoemLibrary

    func execute(_ id: String) async -> Result<Poem, PoetryError> {
        await .catching {
            let poem = try await find.execute(id).get()
            try await library.remove(poem.id).get()
            return poem
        }
    }
}
