import CoreDomain

/// The length of a countdown, read from what the user typed.
///
///     try CountdownLength("1h30m").duration  // 5,400 seconds
///     try CountdownLength("1:30").duration   // 90 seconds
struct CountdownLength: Equatable, Sendable {
    /// A countdown lasts from a second to a year. Anything longer is taken for a typing mistake.
    private static let allowedSeconds = 1...(365 * TimeUnit.day.seconds)
    /// Nine digits hold a year in seconds, and cannot overflow when multiplied by a unit.
    private static let mostDigits = 9
    /// A clock shows hours, minutes and seconds.
    private static let mostClockParts = 3
    /// There are 60 seconds in a minute, and as many minutes in an hour.
    private static let clockBase = 60

    let duration: Duration

    init(_ typed: String) throws(StopwatchError) {
        let text = typed.trimmed.lowercased()
        let seconds = Self.readClockNotation(text) ?? Self.readUnitNotation(text)
        guard let seconds, Self.allowedSeconds.contains(seconds) else {
            throw .invalidLength(typed)
        }
        duration = .seconds(seconds)
    }

    /// The seconds in `90`, `1:30` or `1:30:00`. Only the first part may reach 60.
    private static func readClockNotation(_ text: String) -> Int? {
        let parts = text.split(separator: ":", omittingEmptySubsequences: false)
        guard parts.count <= mostClockParts else { return nil }

        var seconds = 0
        for (position, part) in parts.enumerated() {
            guard let number = readNumber(part) else { return nil }
            guard position == 0 || number < clockBase else { return nil }
            seconds = seconds * clockBase + number
        }
        return seconds
    }

    /// The seconds in `25 min` or `1h30m`. Each unit must be smaller than the one before it.
    private static func readUnitNotation(_ text: String) -> Int? {
        var unread = Substring(text)
        var unitsLeft = ArraySlice(TimeUnit.allCases)
        var seconds = 0

        while !unread.isEmpty {
            guard let count = readNumber(unread.takeWord(of: \.isNumber)) else { return nil }
            let spelling = String(unread.takeWord(of: \.isLetter))

            if spelling.isEmpty {
                // A bare number counts in the next smaller unit, as in `1h30`, so it cannot lead.
                guard seconds > 0 else { return nil }
            } else {
                unitsLeft = unitsLeft.drop { !$0.spellings.contains(spelling) }
            }
            guard let unit = unitsLeft.popFirst() else { return nil }
            seconds += count * unit.seconds
        }
        return seconds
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
