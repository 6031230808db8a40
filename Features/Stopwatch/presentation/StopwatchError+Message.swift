import CoreDomain
import CorePresentation

extension StopwatchError: Explained {
    var message: String {
        switch self {
        case .wrongStatus(let name, .initial):
            "\(name.subject) has not been started. Start it first."
        case .wrongStatus(let name, .running):
            "\(name.subject) is already running. You can pause, lap or reset it."
        case .wrongStatus(let name, .paused):
            "\(name.subject) is paused. Resume or reset it."
        case .changedElsewhere(let name):
            "\(name.subject) was started or reset elsewhere. Check it and try again."
        case .countdownIsDone(let name):
            "\(name.subject) has counted down to zero. Reset it, or start a countdown."
        case .countdownWasReset(let name):
            "\(name.subject) was reset before it ran out. Start the countdown again."
        case .inUse(let name):
            "\(name.subject) is in use. Reset it, or give the countdown another name."
        case .notFound(let name):
            "No stopwatch is called '\(name.text)'. "
                + "`\(AppName.command) stopwatch list` shows the names."
        case .notACountdown(let name):
            "\(name.subject) is not counting down. Start a countdown, or name one that is."
        case .runNotFound(let id):
            "There is no run #\(id). `\(AppName.command) stopwatch history` shows the numbers."
        case .mainCannotBeRemoved:
            "The main stopwatch cannot be removed. Reset it instead."
        case .invalidName:
            "That cannot be a name. Use 1 to \(StopwatchName.mostCharacters) ordinary characters."
        case .invalidLength(let text):
            "'\(text)' is not a length from a second to a year. Write 25m, 1h30m, 90 or 1:30."
        case .invalidTimeOfDay(let text):
            "'\(text)' is not a time of day. Write 15:00, 9:05:30 or 3pm."
        case .invalidDay(let text):
            "'\(text)' is not a date. Write YYYY-MM-DD, today or yesterday."
        case .invalidRounds(let text):
            "'\(text)' is not a number of rounds. Give 1 to \(IntervalPlan.allowedRounds.upperBound)."
        case .backwardsRange:
            "The first day is after the last. Swap the two dates."
        case .fault(let fault):
            fault.message
        }
    }
}

extension StopwatchName {
    /// The words with which a sentence about this stopwatch begins.
    fileprivate var subject: String {
        self == .main ? "The stopwatch" : "The stopwatch '\(text)'"
    }
}
