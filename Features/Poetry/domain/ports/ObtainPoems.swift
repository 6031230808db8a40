/// The main driven port: somewhere that poems come from, poet by poet.
///
/// Its adapters are the built-in poems, the user's library and PoetryDB.
protocol ObtainPoems: Sendable {
    /// Returns the name of every poet.
    func poets() async -> Result<[String], PoetryError>

    /// Returns the poems of one poet, who is named exactly. A source that has to fetch them one by
    /// one reports each title that it starts on.
    func poems(
        by poet: String,
        onTitle: @Sendable (ProgressCount) -> Void
    ) async -> Result<PoemBatch, PoetryError>

    /// Returns any one of the poet's poems that is short enough, or `nil` if there is none.
    func randomPoem(by poet: String, maxLines: Int?) async -> Result<Poem?, PoetryError>
}
