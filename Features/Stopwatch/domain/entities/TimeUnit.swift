/// A unit in which lengths are typed and times are shown, from the largest down.
enum TimeUnit: CaseIterable, Sendable {
    case day, hour, minute, second

    var seconds: Int {
        switch self {
        case .day: 86_400
        case .hour: 3600
        case .minute: 60
        case .second: 1
        }
    }

    /// The ways in which a user may type the unit after a number.
    var spellings: [String] {
        switch self {
        case .day: ["d", "day", "days"]
        case .hour: ["h", "hr", "hour", "hours"]
        case .minute: ["m", "min", "mins", "minute", "minutes"]
        case .second: ["s", "sec", "secs", "second", "seconds"]
        }
    }
}
