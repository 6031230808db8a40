import CoreDomain

/// What a clock on the wall shows, read from what the user typed.
///
///     try TimeOfDay("15:00") == TimeOfDay("3pm")
struct TimeOfDay: Equatable, Sendable {
    static let midnight = TimeOfDay(sinceMidnight: .zero)

    private static let hoursPerHalfDay = 12
    private static let units = [TimeUnit.hour, .minute, .second]

    /// This is the clock's reading. Less or more time has passed on a day when the clocks change.
    let sinceMidnight: Duration

    init(sinceMidnight: Duration) {
        self.sinceMidnight = sinceMidnight
    }

    init(_ typed: String) throws(StopwatchError) {
        guard let parts = Self.readParts(typed.trimmed.lowercased()) else {
            throw .invalidTimeOfDay(typed)
        }
        let seconds = zip(parts, Self.units).map { number, unit in number * unit.seconds }
        sinceMidnight = .seconds(seconds.reduce(0, +))
    }

    /// The hour from 0 to 23, and any minute and second. A bare `3` could mean two hours, so it
    /// needs minutes, `am` or `pm`.
    private static func readParts(_ text: String) -> [Int]? {
        let isAfternoon = text.hasSuffix("pm")
        let isTwelveHour = isAfternoon || text.hasSuffix("am")
        let clock = isTwelveHour ? text.dropLast("am".count).trimmed : text

        let words = clock.split(separator: ":", omittingEmptySubsequences: false)
        var parts = words.filter { $0.allSatisfy(\.isNumber) }.compactMap { Int($0) }
        guard parts.count == words.count, parts.count <= units.count else { return nil }
        guard words.dropFirst().allSatisfy({ $0.count == "00".count }),
            parts.dropFirst().allSatisfy({ $0 < TimeUnit.minute.seconds })
        else { return nil }

        guard isTwelveHour else {
            return parts.count > 1 && parts[0] < 2 * hoursPerHalfDay ? parts : nil
        }
        guard (1...hoursPerHalfDay).contains(parts[0]) else { return nil }
        parts[0] = parts[0] % hoursPerHalfDay + (isAfternoon ? hoursPerHalfDay : 0)
        return parts
    }
}
