import CoreDomain

/// The end of a countdown, or of one of its phases.
///
/// It is worked out from the stopwatch, so every process arrives at the same one. A pause or an
/// extension moves the end, which makes it another alarm.
struct Alarm: Hashable, Sendable {
    /// What has become of an alarm that is due.
    enum State: Equatable, Sendable {
        case unrung
        case rung
        case failed(Fault)
    }

    let name: StopwatchName
    let dueAt: Timestamp
}

extension Reading {
    /// The latest end that has passed since the stopwatch was last started or resumed.
    var dueAlarm: Alarm? {
        guard let runningSince = stopwatch.runningSince else { return nil }
        let elapsed = elapsed
        guard let end = stopwatch.ends.last(where: { $0 <= elapsed }) else { return nil }

        let wait = end - stopwatch.elapsedAtPause
        return wait > .zero ? Alarm(name: name, dueAt: runningSince.wall + wait) : nil
    }

    /// This is `nil` unless a countdown is running.
    var timeUntilNextAlarm: Duration? {
        guard isRunning else { return nil }
        return phase?.remaining ?? remaining
    }
}
