/// A day of the Gregorian calendar in the years 1 to 9999, with no time and no zone.
public struct CalendarDay: Hashable, Comparable, Sendable, LosslessStringConvertible {
    /// From 1 to 9999.
    public let year: Int
    /// From 1 to 12.
    public let month: Int
    /// From 1 to the length of the month.
    public let day: Int

    /// Fails for a day that the calendar does not have.
    public init?(year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month),
            (1...Self.length(of: month, in: year)).contains(day)
        else { return nil }
        (self.year, self.month, self.day) = (year, month, day)
    }

    /// Reads exactly `YYYY-MM-DD`.
    public init?(_ text: String) {
        var number = 0
        guard text.utf8.count == 10 else { return nil }
        for (offset, byte) in text.utf8.enumerated() {
            if offset == 4 || offset == 7 {
                guard byte == UInt8(ascii: "-") else { return nil }
            } else {
                guard (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte) else { return nil }
                number = number * 10 + Int(byte - UInt8(ascii: "0"))
            }
        }
        self.init(year: number / 10_000, month: number / 100 % 100, day: number % 100)
    }

    /// Also reads `2026-1-5` and `2026/01/05`. The year comes first and in full, so the order is never a guess.
    public init?(yearFirst text: String) {
        let parts = text.split(omittingEmptySubsequences: false) { "-/.".contains($0) }
        self.init(parts.map { $0.count == 1 ? "0\($0)" : String($0) }.joined(separator: "-"))
    }

    /// Reads what a person types: a date with its year first, `today` or `yesterday`. Empty text is today.
    public init?(typed text: String, today: CalendarDay) {
        switch text.trimmed.lowercased() {
        case "", "today": self = today
        case "yesterday": self = today.adding(days: -1)
        default: self.init(yearFirst: text.trimmed)
        }
    }

    /// The day that many days after 1970-01-01, held within the years 1 to 9999.
    public init(ordinal: Int) {
        let ordinal = min(max(ordinal, -719_162), 2_932_896)
        var year = min(1970 + ordinal * 400 / 146_097 + 1, 9999)
        while Self.ordinal(ofYear: year) > ordinal { year -= 1 }
        var (month, day) = (1, ordinal - Self.ordinal(ofYear: year) + 1)
        while day > Self.length(of: month, in: year) {
            day -= Self.length(of: month, in: year)
            month += 1
        }
        (self.year, self.month, self.day) = (year, month, day)
    }

    /// Days since 1970-01-01. Subtract two for the days between them.
    public var ordinal: Int {
        (1..<month).reduce(Self.ordinal(ofYear: year) + day - 1) {
            $0 + Self.length(of: $1, in: year)
        }
    }

    /// `YYYY-MM-DD`, which sorts as the days do.
    public var description: String {
        "\(year.padded(to: 4))-\(month.padded(to: 2))-\(day.padded(to: 2))"
    }

    /// A later day, or an earlier one for a negative count.
    public func adding(days: Int) -> CalendarDay { CalendarDay(ordinal: ordinal + days) }

    /// Earlier days come first.
    public static func < (lhs: Self, rhs: Self) -> Bool {
        (lhs.year, lhs.month, lhs.day) < (rhs.year, rhs.month, rhs.day)
    }

    private static func ordinal(ofYear year: Int) -> Int {
        let past = year - 1
        return past * 365 + past / 4 - past / 100 + past / 400 - 719_162
    }

    private static func length(of month: Int, in year: Int) -> Int {
        switch month {
        case 2: year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
        case 4, 6, 9, 11: 30
        default: 31
        }
    }
}
