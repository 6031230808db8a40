import CoreDomain

/// Keeps the passages that the user has marked.
protocol PassageStore: Sendable {
    /// Returns the newest passage first.
    func passages() async -> Result<[Passage], PoetryError>

    /// Fails with `unknownPoem` if the poem is gone.
    func add(_ draft: PassageDraft) async -> Result<Passage, PoetryError>

    /// Stores the note that `edit` gives, in the transaction that read the passage.
    func changeNote(
        of id: Passage.ID,
        _ edit: @escaping @Sendable (Passage) -> EditOutcome<Passage, Passage>
    ) async -> Result<EditOutcome<Passage, Passage>, PoetryError>

    /// Returns what it removed. Fails with `unknownPassage`, and changes nothing, if one is gone.
    func remove(_ ids: [Passage.ID]) async -> Result<[Passage], PoetryError>
}
