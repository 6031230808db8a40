/// Stores the stopwatches, where every process sees the same ones.
protocol StopwatchRepository: Sendable {
    /// Is given the stored stopwatch, or `nil` if there is none, and says what to store.
    typealias Decision = @Sendable (Stopwatch?) throws(StopwatchError) -> StopwatchChange

    /// Every stopwatch, in no particular order. A new repository holds the main one.
    func all() async -> Result<[Stopwatch], StopwatchError>

    /// What `all()` gives now, and again after each `update`.
    func observe() async -> AsyncStream<Result<[Stopwatch], StopwatchError>>

    /// Reads, decides and writes in one transaction, so no other process can come in between.
    /// That is one step that can be undone. If `decide` throws, nothing changes.
    func update(
        _ name: StopwatchName,
        _ decide: @escaping Decision
    ) async -> Result<StoredChange, StopwatchError>
}
