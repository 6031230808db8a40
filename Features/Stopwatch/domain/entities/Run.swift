import CoreDomain

/// A run that has ended, as history keeps it.
struct Run: Equatable, Sendable {
    let name: StopwatchName
    let startedAt: Timestamp
    let elapsed: Duration
    let laps: Laps
    /// The length that was set, if the run was a countdown.
    let countdown: Duration?
}

/// A run with the day and time at which it started in the user's time zone.
struct HistoryEntry: Equatable, Sendable, Identifiable {
    /// The run's place in history. The oldest is 1.
    let id: Int
    let run: Run
    let started: LocalTime
}
