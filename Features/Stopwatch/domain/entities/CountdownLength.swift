import CoreDomain

/// The length of a countdown, read from `25m`, `1h30m`, `90` (seconds), `1:30` or `1:30:00`.
struct CountdownLength: Equatable, Sendable {
    private static let units: [(seconds: Int, words: Set<String>)] = [
        (86_400, ["d", "day", "days"]), (3600, ["h", "hr", "hour", "hours"]),
        (60, ["m", "min", "mins", "minute", "minutes"]),
        (1, ["s", "sec", "secs", "second", "seconds"]),
    ]

    let duration: Duration

    init(_ typed: String) throws(StopwatchError) {
        let text = typed.trimmed.lowercased()
        guard let seconds = Self.clockSeconds(text) ?? Self.unitSeconds(text),
            (1...365 * 86_400).contains(seconds)
        else { throw .invalidLength(typed) }
        duration = .seconds(seconds)
    }

    private static func clockSeconds(_ text: String) -> Int? {
        let parts = text.split(separator: ":", omittingEmptySubsequences: false)
        let numbers = parts.compactMap(number)
        guard numbers.count == parts.count, parts.count <= 3,
            numbers.dropFirst().allSatisfy({ $0 < 60 })
        else {
            return nil
        }
        return numbers.reduce(0) { $0 * 60 + $1 }
    }

    /// Units come from the largest down. A number after the last one counts in the next smaller, as in `1h30`.
    private static func unitSeconds(_ text: String) -> Int? {
        var (rest, seconds, allowed) = (Substring(text), 0, units[...])
        while !rest.isEmpty {
            let digits = rest.prefix(while: \.isNumber)
            let word = rest[digits.endIndex...].drop(while: \.isWhitespace).prefix(
                while: \.isLetter
            )
            rest = rest[word.endIndex...].drop(while: \.isWhitespace)
            allowed = allowed.drop { !word.isEmpty && !$0.words.contains(String(word)) }
            guard let count = number(digits), let unit = allowed.popFirst(),
                !word.isEmpty || seconds > 0
            else {
                return nil
            }
            seconds += count * unit.seconds
        }
        return seconds
    }

    private static func number(_ digits: Substring) -> Int? {
        digits.count <= 9 && digits.allSatisfy(\.isNumber) ? Int(digits) : nil
    }
}
