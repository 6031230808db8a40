/// What a use case wants stored: the stopwatch's new state, and any run that has just ended.
struct StopwatchChange: Equatable, Sendable {
    /// `nil` deletes the stopwatch.
    let stopwatch: Stopwatch?
    let finishedRun: Run?

    static func save(_ stopwatch: Stopwatch, filing run: Run? = nil) -> Self {
        Self(stopwatch: stopwatch, finishedRun: run)
    }

    static func delete(filing run: Run?) -> Self {
        Self(stopwatch: nil, finishedRun: run)
    }
}
