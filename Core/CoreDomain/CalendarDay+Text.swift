extension CalendarDay: LosslessStringConvertible {
    /// Reads exactly `YYYY-MM-DD`.
    public init?(_ text: String) {
        guard text.utf8.count == "YYYY-MM-DD".utf8.count else { return nil }

        // Every stored date is read here, so the digits are gathered in one pass, as YYYYMMDD.
        var digits = 0
        for (offset, byte) in text.utf8.enumerated() {
            let isPlaceOfDash = offset == 4 || offset == 7
            switch Unicode.Scalar(byte) {
            case "-" where isPlaceOfDash:
                continue
            case "0"..."9" where !isPlaceOfDash:
                digits = digits * 10 + Int(byte - UInt8(ascii: "0"))
            default:
                return nil
            }
        }
        self.init(year: digits / 10_000, month: digits / 100 % 100, day: digits % 100)
    }

    /// Also reads `2026-1-5` and `2026/01/05`. The year comes first and in full, so the order is
    /// never a guess.
    public init?(yearFirst text: String) {
        let parts = text.split(omittingEmptySubsequences: false) { "-/.".contains($0) }
        let paddedParts = parts.map { part in part.count == 1 ? "0\(part)" : String(part) }
        self.init(paddedParts.joined(separator: "-"))
    }

    /// Reads what a person types: a date with its year first, `today` or `yesterday`. Empty text
    /// means today.
    public init?(typed text: String, today: CalendarDay) {
        switch text.trimmed.lowercased() {
        case "", "today":
            self = today
        case "yesterday":
            self = today.adding(days: -1)
        default:
            self.init(yearFirst: text.trimmed)
        }
    }

    /// `YYYY-MM-DD`, which sorts as the days do.
    public var description: String {
        // Every stored day passes through here, so its bytes are written without other strings.
        func digit(_ number: Int) -> UInt8 {
            UInt8(ascii: "0") + UInt8(number % 10)
        }
        let dash = UInt8(ascii: "-")
        let bytes = [
            digit(year / 1000), digit(year / 100), digit(year / 10), digit(year), dash,
            digit(month / 10), digit(month), dash,
            digit(day / 10), digit(day),
        ]
        return String(decoding: bytes, as: UTF8.self)
    }
}
