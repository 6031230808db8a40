import CoreDomain
import CorePresentation

extension Reading {
    /// An alarm that is later than this was missed, and says so.
    private static let longestUsualDelay = Duration.seconds(TimeUnit.minute.seconds)

    /// What the due alarm means, such as `Time to rest: round 1 of 4.`
    var alarmMessage: String {
        guard let alarm = dueAlarm else { return news }

        let delay = moment.wall - alarm.dueAt
        guard delay > Self.longestUsualDelay else { return news }
        return "\(news) That was \(TimeMapper.withUnits(delay)) ago."
    }

    var notifyingMessage: String {
        stopwatch.notifies
            ? "It will ring even with no window open." : "It will ring only in an open window."
    }

    private var news: String {
        let quotedName = name == .main ? "" : " '\(name.text)'"
        guard let phase else { return "The countdown\(quotedName) is done." }
        return "Time to \(phase.kind.rawValue):\(quotedName) \(phase.roundText)."
    }
}

extension AlarmWarning {
    var message: String {
        switch self {
        case .nothingCanRing:
            "Nothing can ring with no window open. Install notify-send, "
                + "or run `\(AppName.command) config set stopwatch.on-done COMMAND`."
        case .missed(let reading):
            "Missed: \(reading.alarmMessage)"
        case .ringingFailed(let name, let fault):
            "'\(name.text)' could not ring. \(fault.message)"
        case .notArmed(let error):
            "A countdown may not ring with no window open. \(error.message)"
        }
    }
}

extension [AlarmWarning] {
    /// All of them on one line, which is empty if there are none.
    var message: String { map(\.message).joined(separator: " ") }
}
