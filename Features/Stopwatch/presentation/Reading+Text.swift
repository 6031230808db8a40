extension Reading {
    /// What is left of a phase or a countdown, or else what has passed.
    var shownTime: Duration {
        if let phase {
            return phase.remaining
        }
        return remaining ?? elapsed
    }

    /// Such as `paused`, `running, countdown of 03:00` or `running, work, round 1 of 4`.
    var statusText: String {
        if let phase {
            return "\(statusWord), \(phase.kind.rawValue), \(phase.roundText)"
        }
        guard let countdown = stopwatch.countdown else { return statusWord }
        return "\(statusWord), countdown of \(TimeMapper.wholeSeconds(countdown))"
    }

    var statusWord: String {
        switch status {
        case .initial: "ready"
        case .running: "running"
        case .paused: isDone ? "done" : "paused"
        }
    }
}

extension IntervalPhase {
    var roundText: String { "round \(round) of \(roundCount)" }
}
