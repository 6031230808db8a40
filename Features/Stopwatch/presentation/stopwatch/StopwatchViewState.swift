import CorePresentation

/// What the stopwatch screen shows, as ready-made text.
struct StopwatchViewState {
    /// Where a stopwatch stands. Only a countdown can be done.
    enum Status {
        case ready, running, resting, paused, done
    }

    /// The shown stopwatch.
    struct Face {
        let name: String
        let time: String
        let statusText: String
        let status: Status
        /// How much of a countdown, or of its phase, has passed, from 0 to 1.
        let progress: Double?
        /// Such as when it started and when it will end.
        let details: [Detail]
        /// The latest laps, newest first.
        let recentLaps: [LapRow]
        /// Whether there are laps before those.
        let hasEarlierLaps: Bool
        let notifies: Bool
        let canRemove: Bool

        var isCountdown: Bool { progress != nil }
    }

    /// One stopwatch among several.
    struct Tab {
        let name: String
        let time: String
        let isShown: Bool
    }

    let face: Loadable<Face?>
    /// Empty if there is only one stopwatch.
    let tabs: [Tab]
}
