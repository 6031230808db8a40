import CoreDomain

/// Everything that can happen on the stopwatch screen.
enum StopwatchEvent: Sendable {
    // The user changes the shown stopwatch.
    case toggleTapped
    case lapTapped
    case resetTapped
    case removeTapped

    // The user goes somewhere else.
    case nextTapped
    case previousTapped
    case newStopwatchTapped
    case countdownTapped
    case lapsTapped
    case historyTapped

    // A form or an effect answers.
    case stopwatchStarted(StopwatchName)
    case readingsLoaded(Result<[Reading], StopwatchError>)
    case clockTicked(Moment)
    case actionFinished(StopwatchAction, Result<Reading, StopwatchError>)
    case removeFinished(StopwatchName, Result<Void, StopwatchError>)
}
