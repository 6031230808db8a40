import CoreDomain

/// Everything that can happen on the stopwatch screen.
enum StopwatchEvent: Sendable {
    // The user changes the shown stopwatch.
    case toggleTapped
    case lapTapped
    case resetTapped
    case removeTapped
    case notifyTapped

    // The user goes somewhere else.
    case nextTapped
    case previousTapped
    case tabTapped(index: Int)
    case newStopwatchTapped
    case countdownTapped
    case pomodoroTapped
    case intervalsTapped
    case extendTapped
    case lapsTapped
    case historyTapped
    case reportTapped

    // A form or an effect answers.
    case stopwatchStarted(StopwatchName)
    case readingsLoaded(Result<[Reading], StopwatchError>)
    case clockTicked(Moment)
    case actionFinished(StopwatchAction, Result<Reading, StopwatchError>)
    case removeFinished(StopwatchName, Result<Void, StopwatchError>)
    case notifyFinished(Result<Reading, StopwatchError>, [AlarmWarning])
    case armingFinished([AlarmWarning])
}
