protocol StopwatchRepository: Sendable {
    /// Changes a stopwatch, and may return a run to file in history with it.
    typealias Change = @Sendable (inout Stopwatch) throws(StopwatchError) -> Run?

    /// Every stopwatch in order of name. The main one is always there.
    func all() async -> Result<[Stopwatch], StopwatchError>
    /// What `all()` gives now, then again after each change.
    func observe() async -> Result<AsyncStream<[Stopwatch]>, StopwatchError>
    /// Applies `change` atomically. An unknown name stands for a new stopwatch.
    func updateAndFile(_ name: StopwatchName, _ change: @escaping Change) async -> Result<
        Stopwatch, StopwatchError
    >
    /// Forgets a stopwatch, once `check` has accepted it.
    func remove(_ name: StopwatchName, filing check: @escaping Change) async -> Result<
        Void, StopwatchError
    >
    /// The filed runs, oldest first.
    func history() async -> Result<[Run], StopwatchError>
}

extension StopwatchRepository {
    func update(
        _ name: StopwatchName,
        _ change: @escaping @Sendable (inout Stopwatch) throws(StopwatchError) -> Void
    ) async -> Result<Stopwatch, StopwatchError> {
        await updateAndFile(name) { stopwatch throws(StopwatchError) in
            try change(&stopwatch)
            return nil
        }
    }
}
