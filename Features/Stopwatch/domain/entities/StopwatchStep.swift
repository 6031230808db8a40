/// What a change did, which is how undo names it.
enum StopwatchStep: Equatable, Sendable {
    case started(StopwatchName)
    case paused(StopwatchName)
    case resumed(StopwatchName)
    case recordedLap(StopwatchName)
    case filed(Run)
    case removed(StopwatchName)
    case startedCountdown(StopwatchName)
    case extended(StopwatchName, by: Duration)
    case switchedNotifying(StopwatchName, isOn: Bool)
    case addedRun(Run)
    case editedRun(FiledRun.ID)
    case removedRuns([FiledRun.ID])
}
