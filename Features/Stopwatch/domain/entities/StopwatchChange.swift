/// What a use case wants stored: the stopwatch's new state, and any run that has just ended.
struct StopwatchChange: Equatable, Sendable {
    /// `nil` deletes the stopwatch.
    let stopwatch: Stopwatch?
    let finishedRun: Run?
    let step: StopwatchStep

    static func save(_ stopwatch: Stopwatch, filing run: Run? = nil, as step: StopwatchStep) -> Self
    {
        Self(stopwatch: stopwatch, finishedRun: run, step: step)
    }

    static func delete(filing run: Run?, as step: StopwatchStep) -> Self {
        Self(stopwatch: nil, finishedRun: run, step: step)
    }
}

/// A change once it is stored.
struct StoredChange: Equatable, Sendable {
    let change: StopwatchChange
    /// The finished run, with the number that history gave it.
    let filedRun: FiledRun?
}
