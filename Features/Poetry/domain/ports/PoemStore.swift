import CoreDomain

/// Keeps the user's poems by id. Each change is a step that the user can undo.
protocol PoemStore: Sendable {
    /// This is true until the first poem is added, and stays false when the last is removed.
    func isNew() async -> Result<Bool, PoetryError>

    func poems(withIDPrefix prefix: String) async -> Result<[Poem], PoetryError>

    /// Adds the poems whose ids are new, all or none, and returns how many they were. A poem that
    /// is stored already gains a favourite's mark or a book from its duplicate, but loses none.
    func add(
        _ poems: [Poem],
        isUndoable: Bool,
        onProgress: @escaping @Sendable (ProgressCount) -> Void
    ) async -> Result<Int, PoetryError>

    /// Fails with `unknownPoem`, and changes nothing, if a poem is gone.
    func setFavorite(_ poems: [PoemListing], to isFavorite: Bool) async -> Result<Void, PoetryError>

    /// Stores the title and the poet that `edit` gives, in the transaction that read the poem.
    func rename(
        _ id: PoemID,
        _ edit: @escaping @Sendable (Poem) throws -> EditOutcome<Poem, Poem>
    ) async -> Result<EditOutcome<Poem, Poem>, PoetryError>

    /// Removes the poems with their passages. Fails with `unknownPoem` if one is gone.
    func remove(_ poems: [PoemListing]) async -> Result<Void, PoetryError>
}
