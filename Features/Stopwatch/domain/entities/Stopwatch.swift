import CoreDomain

/// What is known about a stopwatch between two actions.
///
/// Nothing here changes as time passes, so a stopwatch needs no process to keep it running and
/// survives a reboot. To learn the time, take a reading:
///
///     let elapsed = stopwatch.reading(at: timer.now).elapsed
struct Stopwatch: Equatable, Sendable {
    let name: StopwatchName
    /// When the run began, or `nil` before it has.
    var startedAt: Timestamp?
    /// The time that had been counted at the last pause.
    var elapsedAtPause: Duration = .zero
    /// When it was last started or resumed, or `nil` while it is paused.
    var runningSince: Moment?
    /// The total at the end of each lap.
    var splits: [Duration] = []
    /// The length of a countdown, or `nil` for a stopwatch that counts up without end.
    var countdown: Duration?
    /// For intervals, the total at the end of each phase. The last is `countdown`.
    var phaseEnds: [Duration] = []
    /// Whether a countdown rings even when no window is open.
    var notifies = false
    /// When `elapsedAtPause` was counted, as far as that is known.
    var stretches: [Stretch] = []

    /// The totals at which it rings.
    var ends: [Duration] {
        guard let countdown else { return [] }
        return phaseEnds.isEmpty ? [countdown] : phaseEnds
    }

    func reading(at moment: Moment) -> Reading {
        Reading(stopwatch: self, moment: moment)
    }
}
