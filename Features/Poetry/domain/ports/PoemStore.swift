/// Keeps the user's poems by id.
protocol PoemStore: Sendable {
    /// This is true until the first poem is added, and stays false when the last is removed.
    func isNew() async -> Result<Bool, PoetryError>

    func poems(withIDPrefix prefix: String) async -> Result<[Poem], PoetryError>

    /// Adds the poems whose ids are new, all or none, and returns how many they were. A poem that
    /// is stored already gains a favourite's mark from its duplicate, and never loses one.
    func add(
        _ poems: [Poem],
        onProgress: @escaping @Sendable (ProgressCount) -> Void
    ) async -> Result<Int, PoetryError>

    /// Fails with `unknownPoem` if the poem is gone.
    func setFavorite(_ id: PoemID, to isFavorite: Bool) async -> Result<Void, PoetryError>

    /// Fails with `unknownPoem` if the poem is gone.
    func remove(_ id: PoemID) async -> Result<Void, PoetryError>
}
