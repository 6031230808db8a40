import CoreDomain

/// The length of a countdown, read from `25m`, `1h30m`, `90` (seconds), `1:30` or `1:30:00`.
struct CountdownLength: Equatable, Sendable {
    private static let units: KeyValuePairs<Character, Int> = ["d": 86_400, "h": 3600, "m": 60, "s": 1]

    let duration: Duration

    init(_ typed: String) throws(StopwatchError) {
        let text = typed.trimmed.lowercased()
        guard let seconds = Self.clockSeconds(text) ?? Self.unitSeconds(text), (1...365 * 86_400).contains(seconds)
        else { throw .invalidLength(typed) }
        duration = .seconds(seconds)
    }

    private static func clockSeconds(_ text: String) -> Int? {
        let parts = text.split(separator: ":", omittingEmptySubsequences: false)
        let numbers = parts.compactMap(number)
        guard numbers.count == parts.count, parts.count <= 3, numbers.dropFirst().allSatisfy({ $0 < 60 }) else {
            return nil
        }
        return numbers.reduce(0) { $0 * 60 + $1 }
    }

    private static func unitSeconds(_ text: String) -> Int? {
        var (rest, seconds) = (Substring(text), 0)
        for (letter, size) in units {
            guard let end = rest.firstIndex(of: letter) else { continue }
            guard let count = number(rest[..<end].drop(while: \.isWhitespace)) else { return nil }
            seconds += count * size
            rest = rest[end...].dropFirst()
        }
        return rest.isEmpty ? seconds : nil
    }

    private static func number(_ digits: Substring) -> Int? {
        digits.count <= 9 && digits.allSatisfy(\.isNumber) ? Int(digits) : nil
    }
}
