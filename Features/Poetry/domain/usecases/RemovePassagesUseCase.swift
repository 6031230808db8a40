/// Removes passages, and returns them. Their poems stay.
struct RemovePassagesUseCase: Sendable {
    let passages: any PassageStore

    func execute(_ ids: [Passage.ID]) async -> Result<[Passage], PoetryError> {
        await passages.remove(Set(ids).sorted())
    }
}
