import CoreDomain

/// What is known between two actions. Nothing here changes as time passes, which is why it survives a reboot.
struct Stopwatch: Equatable, Sendable {
    let name: StopwatchName
    /// When the run began, or `nil` before it has.
    var startedAt: Timestamp?
    /// The time counted up to the last pause.
    var banked: Duration = .zero
    var runningSince: Moment?
    /// The total at the end of each lap.
    var splits: [Duration] = []
    /// Set for a countdown, which stops there.
    var limit: Duration?

    func reading(at moment: Moment) -> Reading { Reading(stopwatch: self, moment: moment) }
}
