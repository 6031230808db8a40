import CoreDomain

/// Why something could not be done to a stopwatch. Nothing has changed in any of these cases.
enum StopwatchError: FeatureError {
    /// The action does not fit the status that the stopwatch has, such as a lap while paused.
    case wrongStatus(StopwatchName, Reading.Status)
    /// Another process has started or ended a run since the user last saw the stopwatch.
    case changedElsewhere(StopwatchName)
    case countdownIsDone(StopwatchName)
    case countdownWasReset(StopwatchName)
    /// A countdown cannot start on a stopwatch that is running or paused.
    case inUse(StopwatchName)
    case notFound(StopwatchName)
    case notACountdown(StopwatchName)
    case runNotFound(FiledRun.ID)
    case mainCannotBeRemoved
    case invalidName
    case invalidLength(String)
    case invalidTimeOfDay(String)
    case invalidDay(String)
    case invalidRounds(String)
    case backwardsRange
    case fault(Fault)
}
