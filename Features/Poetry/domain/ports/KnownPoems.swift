/// Tells which poems the library holds, and which it once held.
protocol KnownPoems: Sendable {
    /// A corrected poem is known by its first id, and by the one that its new title would give.
    func stored(among ids: [PoemID]) async -> Result<Set<PoemID>, PoetryError>

    /// Returns the poems that were removed and have not been added again.
    func removed() async -> Result<Set<PoemID>, PoetryError>
}
