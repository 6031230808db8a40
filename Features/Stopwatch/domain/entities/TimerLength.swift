import CoreDomain

/// The length of a countdown or a run, read from what the user typed.
///
///     try TimerLength("1h30m").duration  // 5,400 seconds
///     try TimerLength("1:30").duration   // 90 seconds
///     try TimerLength("1.5h").duration   // 5,400 seconds
struct TimerLength: Equatable, Sendable {
    /// A length is from a second to a year. Anything longer is taken for a typing mistake.
    private static let allowed = Duration.seconds(1)...Duration.seconds(365 * TimeUnit.day.seconds)
    /// Nine digits hold a year in seconds, and cannot overflow when multiplied by a unit.
    private static let mostDigits = 9
    /// A clock shows hours, minutes and seconds.
    private static let mostClockParts = 3
    /// There are 60 seconds in a minute, and as many minutes in an hour.
    private static let clockBase = 60

    let duration: Duration

    init(_ typed: String) throws(StopwatchError) {
        let text = typed.trimmed.lowercased()
        let length = Self.readClockNotation(text) ?? Self.readUnitNotation(text)
        guard let length, Self.allowed.contains(length) else { throw .invalidLength(typed) }
        duration = length
    }

    /// Reads `90`, `1:30` or `1:30:00`. Only the first part may reach 60.
    private static func readClockNotation(_ text: String) -> Duration? {
        let parts = text.split(separator: ":", omittingEmptySubsequences: false)
        guard parts.count <= mostClockParts else { return nil }

        var seconds = 0
        for (position, part) in parts.enumerated() {
            guard let number = readNumber(part) else { return nil }
            guard position == 0 || number < clockBase else { return nil }
            seconds = seconds * clockBase + number
        }
        return .seconds(seconds)
    }

    /// Reads `25 min`, `1h30m` or `1.5h`. Each unit must be smaller than the one before it.
    private static func readUnitNotation(_ text: String) -> Duration? {
        var unread = Substring(text)
        var unitsLeft = ArraySlice(TimeUnit.allCases)
        var length = Duration.zero

        while !unread.isEmpty {
            let digits = unread.takeWord { character in character.isNumber || character == "." }
            let spelling = String(unread.takeWord(of: \.isLetter))
            // In `1.5h30m` or `1h1.5`, the point is more likely a mistake than a fraction.
            if digits.contains("."), spelling.isEmpty || !unread.isEmpty {
                return nil
            }

            if spelling.isEmpty {
                // A bare number counts in the next smaller unit, as in `1h30`, so it cannot lead.
                guard length > .zero else { return nil }
            } else {
                unitsLeft = unitsLeft.drop { !$0.spellings.contains(spelling) }
            }
            guard let unit = unitsLeft.popFirst(), let part = readCount(digits, of: unit) else {
                return nil
            }
            length += part
        }
        return length
    }

    /// Reads `2`, `1.5` or `.5` units exactly, to the millisecond.
    private static func readCount(_ text: Substring, of unit: TimeUnit) -> Duration? {
        let parts = text.split(separator: ".", maxSplits: 1, omittingEmptySubsequences: false)
        guard let count = readNumber(Substring(parts.joined())) else { return nil }

        var length = Duration.seconds(count * unit.seconds)
        for _ in parts.dropFirst().joined() {
            length /= 10
        }
        return .milliseconds(length.milliseconds)
    }

    /// Reads digits alone. `Int` would also accept a sign.
    private static func readNumber(_ digits: Substring) -> Int? {
        guard digits.count <= mostDigits, digits.allSatisfy(\.isNumber) else { return nil }
        return Int(digits)
    }
}

extension Substring {
    /// Removes and returns the leading characters of one kind, and skips the spaces after them.
    fileprivate mutating func takeWord(of isOfKind: (Character) -> Bool) -> Substring {
        let word = prefix(while: isOfKind)
        self = self[word.endIndex...].drop(while: \.isWhitespace)
        return word
    }
}
