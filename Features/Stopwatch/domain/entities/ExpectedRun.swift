import CoreDomain

/// The run that an action is meant for.
///
/// A screen may be a moment behind. If another process resets the stopwatch and starts it again
/// in that moment, the user's reset must not end a run that they never saw.
enum ExpectedRun: Equatable, Sendable {
    /// Whichever run there is, which is what a command means.
    case any
    /// The run that began at that time, or no run if the time is `nil`.
    case startedAt(Timestamp?)

    func check(_ stopwatch: Stopwatch) throws(StopwatchError) {
        if case .startedAt(let start) = self, start != stopwatch.startedAt {
            throw .changedElsewhere(stopwatch.name)
        }
    }
}
