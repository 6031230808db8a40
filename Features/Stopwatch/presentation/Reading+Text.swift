extension Reading {
    /// What is left of a countdown, or else what has passed.
    var shownTime: Duration { remaining ?? elapsed }

    /// Such as `paused`, or `running, countdown of 03:00`.
    var statusText: String {
        guard let countdown = stopwatch.countdown else { return statusWord }
        return "\(statusWord), countdown of \(TimeMapper.wholeSeconds(countdown))"
    }

    var doneMessage: String {
        name == .main ? "The countdown is done." : "The countdown '\(name.text)' is done."
    }

    private var statusWord: String {
        switch status {
        case .initial: "ready"
        case .running: "running"
        case .paused: isDone ? "done" : "paused"
        }
    }
}
