import CoreDomain

/// Removes poems from the library, and returns them.
struct RemovePoemsUseCase: Sendable {
    let findPoem: FindPoemUseCase
    let store: any PoemStore

    func execute(_ ids: [String]) async -> Result<[Poem], PoetryError> {
        await .catching {
            let poems = try await findPoem.execute(each: ids).get()
            try await store.remove(poems.map(\.listing)).get()
            return poems
        }
    }
}
