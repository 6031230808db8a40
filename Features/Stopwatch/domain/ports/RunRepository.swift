import CoreDomain

/// Stores the finished runs. Each write is one step that can be undone.
protocol RunRepository: Sendable {
    /// Is given the stored run, and returns what to store, or `nil` to leave it as it is.
    typealias Edit = @Sendable (Run) -> Run?

    /// Every run, in the order in which they were filed.
    func all() async -> Result<[FiledRun], StopwatchError>

    /// Files a run under a number that no other has had.
    func add(_ run: Run) async -> Result<FiledRun, StopwatchError>

    /// Reads, edits and writes in one transaction. It is `changedElsewhere` if `edit` gives `nil`.
    func update(
        _ id: FiledRun.ID,
        _ edit: @escaping Edit
    ) async -> Result<EditOutcome<FiledRun, FiledRun>, StopwatchError>

    /// Removes all of the runs, or none if one is not found.
    func remove(_ ids: [FiledRun.ID]) async -> Result<Void, StopwatchError>
}
