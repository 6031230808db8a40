import CoreDomain

struct FindPoemUseCase: Sendable {
    let library: any PoemLibrary

    /// The start of an id will do, if it fits only one poem.
    func execute(_ id: String) async -> Result<Poem, PoetryError> {
        let prefix = id.trimmed.lowercased()
        guard prefix.count >= PoemID.shortestPrefix else { return .failure(.unknownPoem(id)) }
        return await library.poems(withIDPrefix: prefix).flatMap { poems in
            guard let poem = poems.first else { return .failure(.unknownPoem(id)) }
            return poems.count == 1 ? .success(poem) : .failure(.ambiguousID(id))
        }
    }
}
