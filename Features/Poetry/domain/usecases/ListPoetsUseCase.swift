import CoreDomain

struct ListPoetsUseCase: Sendable {
    let library: any PoemLibrary

    /// Every poet, or those whom part of a name fits.
    func execute(named name: String = "") async -> Result<[Shelf], PoetryError> {
        guard !name.trimmed.isEmpty else { return await library.shelves() }
        switch await library.poets(named: name).map(Set.init) {
        case .success(let poets):
            return await library.shelves().map { $0.filter { poets.contains($0.poet) } }
        case .failure(.unknownPoet): return .success([])
        case .failure(let error): return .failure(error)
        }
    }
}
