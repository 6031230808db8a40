import CoreDomain

/// Finds a poem by its id, or by the start of its id if that fits only one poem.
struct FindPoemUseCase: Sendable {
    let store: any PoemStore
    let seeder: LibrarySeeder

    func execute(_ id: String) async -> Result<Poem, PoetryError> {
        await .catching {
            let prefix = id.trimmed.lowercased()
            guard prefix.count >= PoemID.shortestPrefix else { throw PoetryError.unknownPoem(id) }

            try await seeder.seedIfNew()
            let poems = try await store.poems(withIDPrefix: prefix).get()
            guard let poem = poems.first else { throw PoetryError.unknownPoem(id) }
            guard poems.count == 1 else { throw PoetryError.ambiguousID(id) }
            return poem
        }
    }
}
