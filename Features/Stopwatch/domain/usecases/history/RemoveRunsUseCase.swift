/// Takes runs out of history, as one step that can be undone.
struct RemoveRunsUseCase: Sendable {
    let runs: any RunRepository

    /// Returns the numbers in order, and each once.
    func execute(_ ids: [FiledRun.ID]) async -> Result<[FiledRun.ID], StopwatchError> {
        let distinctIDs = Set(ids).sorted()
        return await runs.remove(distinctIDs).map { distinctIDs }
    }
}
