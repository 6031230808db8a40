import CoreDomain

/// A run that was reset, as history keeps it.
struct Run: Equatable, Sendable {
    let name: StopwatchName
    let startedAt: Timestamp
    let elapsed: Duration
    let laps: Laps
    let limit: Duration?
}

/// A run with the day and time at which the user saw it start.
struct HistoryEntry: Equatable, Sendable, Identifiable {
    /// Counts from the oldest run.
    let id: Int
    let run: Run
    let started: LocalTime
}
