import CorePresentation

/// What the stopwatch screen shows, as ready-made text.
struct StopwatchViewState {
    /// Where a stopwatch stands. Only a countdown can be done.
    enum Phase {
        case ready, running, paused, done
    }

    /// The shown stopwatch.
    struct Face {
        let time: String
        let status: String
        let phase: Phase
        /// How much of a countdown has passed, from 0 to 1.
        let progress: Double?
        /// The last few laps, newest first.
        let recentLaps: [LapRow]
        let canRemove: Bool
    }

    let face: Loadable<Face?>
    /// The name and time of each stopwatch, starting at the shown one. Empty if there is only one.
    let tabs: [String]
}
