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
            "No stopwatch is called '\(name.text)'. `satchel stopwatch list` shows the names."
        case .mainCannotBeRemoved:
            "The main stopwatch cannot be removed. Reset it instead."
        case .invalidName:
            "That cannot be a name. Use 1 to \(StopwatchName.mostCharacters) ordinary characters."
        case .invalidLength(let text):
            "'\(text)' is not a length from a second to a year. Write 25m, 1h30m, 90 or 1:30."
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
