import Foundation

/// The numbers and the month's name in a written date, without its weekday, time and zone.
struct DateParts {
    struct Number {
        let value: Int
        let digits: Int

        init(_ value: Int, digits: Int) { (self.value, self.digits) = (value, digits) }

        subscript(places: Range<Int>) -> Number {
            let power = { (0..<$0).reduce(1) { power, _ in power * 10 } }
            return Number(
                value / power(digits - places.upperBound) % power(places.count),
                digits: places.count
            )
        }
    }

    private(set) var numbers: [Number] = []
    private(set) var month: Int?

    /// Fails for any word or sign that has no place in a date.
    init?(_ text: String) {
        var rest = text.unicodeScalars[...]
        var hasTime = false
        numbers.reserveCapacity(3)
        while let first = rest.first {
            if Self.isDigit(first) {
                let digits = rest.prefix(while: Self.isDigit)
                rest = rest[digits.endIndex...]
                guard digits.count <= 14 else { return nil }
                if rest.first == ":" || numbers.count == 3 && rest.first == "." {
                    rest = rest.drop { Self.isDigit($0) || ":.,+-".unicodeScalars.contains($0) }
                    hasTime = true
                } else if !hasTime || month != nil && numbers.count == 1 {
                    numbers.append(
                        Number(
                            digits.reduce(0) { $0 * 10 + Int($1.value - 48) },
                            digits: digits.count
                        )
                    )
                }
            } else if first > "@", first.properties.isAlphabetic {
                let word = rest.prefix(while: \.properties.isAlphabetic)
                rest = rest[word.endIndex...]
                guard hasTime || take(String(word)) else { return nil }
            } else {
                let isMark = first == "-" || first == "/" || first == "."
                guard
                    isMark || hasTime || first.properties.isWhitespace
                        || ",'’–".unicodeScalars.contains(first)
                else { return nil }
                // Amounts such as -1.10,25 and 20260102.50 are no dates.
                if first == "-" && numbers.isEmpty && month == nil { return nil }
                if first == ",", month == nil, numbers.count == 2 { return nil }
                rest.removeFirst()
            }
        }
    }

    private static func isDigit(_ scalar: Unicode.Scalar) -> Bool { scalar >= "0" && scalar <= "9" }

    private mutating func take(_ written: String) -> Bool {
        if written == "T" { return true }
        let word = written.allSatisfy(\.isASCII) ? written.lowercased() : written.folded
        guard let named = Self.months[word] else { return Self.fillers.contains(word) }
        month = named
        return true
    }

    /// English, German, French, Spanish, Italian, Portuguese, Dutch and Nordic names, and their beginnings.
    private static let months: [String: Int] = {
        let names = [
            "january januar janner janvier enero gennaio janeiro januari ianuarie",
            "february februar fevrier febrero febbraio fevereiro februarie",
            "march marz maerz mrz mars marzo marco maart mrt marts martie",
            "april avril abril aprile aprilie",
            "may mai mayo maggio maio mei maj", "june juni juin junio giugno junho iunie",
            "july juli juillet julio luglio julho iulie", "august aout agosto augustus augusti",
            "september septembre septiembre settembre setembro septembrie",
            "october oktober octobre octubre ottobre outubro octombrie",
            "november novembre noviembre novembro noiembrie",
            "december dezember decembre diciembre dicembre dezembro desember decembrie",
        ]
        var months: [String: Int] = [:]
        for (month, spellings) in zip(1..., names) {
            for name in spellings.split(separator: " ") {
                for length in 3...name.count { months[String(name.prefix(length))] = month }
            }
        }
        months["jui"] = nil
        return months
    }()

    private static let fillers = Set(
        """
        st nd rd th er of de del at z utc gmt 年 月 日 mon tue tues wed thu thur thurs fri sat sun mo di mi do fr sa so \
        monday tuesday wednesday thursday friday saturday sunday
        """.split(separator: " ").map(String.init)
    )
}

extension String {
    /// In lower case and without accents, for comparing a word of a file with a known one.
    public var folded: String { lowercased().folding(options: .diacriticInsensitive, locale: nil) }
}
