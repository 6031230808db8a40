/// The numbers and the month's name in a written date, without its weekday, time and zone.
///
///     Mon Mar  2 09:07:24 2026    numbers 2 and 2026, month 3
///     02/03/26                    numbers 2, 3 and 26, no month
struct DateParts {
    /// A run of digits. Its length matters, because `0026` is not the year `26`.
    struct Number {
        let value: Int
        let digitCount: Int

        /// The number that some of the digits spell: places `4..<6` of `20260302` are `03`.
        subscript(places: Range<Int>) -> Number {
            let withoutLaterDigits = value / Self.powerOfTen(digitCount - places.upperBound)
            let digits = withoutLaterDigits % Self.powerOfTen(places.count)
            return Number(value: digits, digitCount: places.count)
        }

        private static func powerOfTen(_ exponent: Int) -> Int {
            (0..<exponent).reduce(1) { power, _ in power * 10 }
        }
    }

    private typealias Scalars = Substring.UnicodeScalarView

    /// The longest run of digits in a date is `YYYYMMDDhhmmss`.
    private static let mostDigits = 14

    private(set) var numbers: [Number] = []
    /// The month, if it is written as a name.
    private(set) var month: Int?
    private var hasPassedTime = false

    /// Fails for any word or sign that has no place in a date.
    init?(_ text: String) {
        numbers.reserveCapacity(3)

        var rest = text[...].unicodeScalars
        while let first = rest.first {
            let isAccepted =
                if Self.isDigit(first) {
                    takeDigits(from: &rest)
                } else if Self.isLetter(first) {
                    takeWord(from: &rest)
                } else {
                    accepts(sign: rest.removeFirst())
                }
            guard isAccepted else { return nil }
        }
    }

    /// Takes a number of the date, or skips a time such as `23:30:00-08:00` or `23.30`.
    private mutating func takeDigits(from rest: inout Scalars) -> Bool {
        let digits = rest.prefix(while: Self.isDigit)
        let digitCount = digits.count
        rest = rest[digits.endIndex...]
        guard digitCount <= Self.mostDigits else { return false }

        let startsTime = rest.first == ":" || (numbers.count == 3 && rest.first == ".")
        if startsTime {
            rest = rest.drop(while: Self.isPartOfTime)
            hasPassedTime = true
            return true
        }

        // After the time, only a missing year counts, as in "Mar 2 09:07:24 2026".
        let lacksOnlyYear = month != nil && numbers.count == 1
        if !hasPassedTime || lacksOnlyYear {
            numbers.append(Number(value: Self.value(of: digits), digitCount: digitCount))
        }
        return true
    }

    /// Takes a month's name or a filler. After the time, any word passes as "PM" or a zone.
    private mutating func takeWord(from rest: inout Scalars) -> Bool {
        let letters = rest.prefix(while: \.properties.isAlphabetic)
        rest = rest[letters.endIndex...]
        guard !hasPassedTime else { return true }

        // ISO 8601 puts a T between the date and the time.
        let written = String(letters)
        guard written != "T" else { return true }

        // Folding is slow, and ASCII has no accents to fold.
        let word = written.allSatisfy(\.isASCII) ? written.lowercased() : written.folded
        guard let namedMonth = DateWords.monthsByName[word] else {
            return DateWords.fillers.contains(word)
        }
        month = namedMonth
        return true
    }

    private func accepts(sign: Unicode.Scalar) -> Bool {
        switch sign {
        case "-":
            // A leading minus belongs to an amount, such as -1.10.25.
            return !numbers.isEmpty || month != nil
        case ",":
            // So does a comma after two numbers, as in 1.10,25.
            return month != nil || numbers.count != 2
        case "/", ".", "'", "’", "–":
            return true
        default:
            return hasPassedTime || sign.properties.isWhitespace
        }
    }

    private static func value(of digits: Scalars) -> Int {
        var value = 0
        for digit in digits {
            value = value * 10 + Int(UInt8(ascii: digit) - UInt8(ascii: "0"))
        }
        return value
    }

    private static func isDigit(_ scalar: Unicode.Scalar) -> Bool {
        scalar >= "0" && scalar <= "9"
    }

    /// The comparison spares the common signs a slow look-up in Unicode's tables.
    private static func isLetter(_ scalar: Unicode.Scalar) -> Bool {
        scalar >= "A" && scalar.properties.isAlphabetic
    }

    private static func isPartOfTime(_ scalar: Unicode.Scalar) -> Bool {
        isDigit(scalar) || ":.,+-".unicodeScalars.contains(scalar)
    }
}
