import CoreDomain
import Foundation

/// An amount as a file spells it: `-1,234.50`, `(12,5 €)`, `1 234-` or `45.00 DR`.
///
/// Its value depends on the decimal mark, which is decided for the whole file.
///
///     let amount = WrittenAmount("3.000")
///     amount?.minorUnits(.point, euros)  // 300
///     amount?.minorUnits(.comma, euros)  // 300_000
struct WrittenAmount {
    /// Enough for the largest amount with its grouping, sign and currency.
    private static let mostBytes = 48
    /// In UTF-8, the full-width digits and signs of East Asian text start with this byte.
    private static let fullWidthLeadByte: UInt8 = 0xEF

    /// The digits as one signed number, without any marks.
    private var digits = 0
    /// How many of the digits are decimals if the mark is a point, or `nil` if it cannot be.
    private var decimalsAfterPoint: Int8?
    /// The same for a comma.
    private var decimalsAfterComma: Int8?
    /// Comes from a word such as `CR`. The sign already obeys it.
    private(set) var direction: Direction?
    /// Whether it has a sign, a mark or a currency, which an id or a count does not have.
    private(set) var isFormatted = false
    /// A currency's code or symbol, or empty text.
    private(set) var currencyUnit = ""

    init?(_ text: String) {
        guard text.utf8.count <= Self.mostBytes else { return nil }

        let mayBeFullWidth = text.utf8.contains(Self.fullWidthLeadByte)
        var plain = mayBeFullWidth ? text.precomposedStringWithCompatibilityMapping : text
        guard plain.withUTF8({ read($0) }) else { return nil }
    }

    /// Whether a cell says that there is no amount, as an empty one or a dash does. `###` and
    /// `???` are amounts that a spreadsheet has lost, so they are not blank.
    static func isBlank(_ text: String) -> Bool {
        if text.isEmpty {
            return true
        }
        if text.utf8.contains(where: \.isDigit) {
            return false
        }
        return !text.contains { character in
            character.isLetter || character.isNumber || character == "#" || character == "?"
        }
    }

    var isNegative: Bool { digits < 0 }
    var isPositive: Bool { digits > 0 }
    var isZero: Bool { digits == 0 }

    /// The decimal mark, if only one is possible, as in `2,40`.
    var provenMark: DecimalMark? {
        if decimalsAfterPoint == nil {
            return .comma
        }
        return decimalsAfterComma == nil ? .point : nil
    }

    /// Whether both marks are possible and give different values, as in `3.000`.
    var isAmbiguous: Bool {
        provenMark == nil && decimalsAfterPoint != decimalsAfterComma && !isZero
    }

    /// The exact value, or `nil` if it would need rounding or is too large.
    func minorUnits(_ mark: DecimalMark, _ currency: Currency) -> Int? {
        guard let written = mark == .point ? decimalsAfterPoint : decimalsAfterComma else {
            return nil
        }
        var units = digits
        var decimals = Int(written)
        while decimals > currency.decimals, units.isMultiple(of: 10) {
            units /= 10
            decimals -= 1
        }
        while decimals < currency.decimals, abs(units) < Money.limit / 10 {
            units *= 10
            decimals += 1
        }
        return decimals == currency.decimals ? units : nil
    }

    /// Returns whether the bytes are an amount.
    private mutating func read(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
        guard let range = Self.rangeOfNumber(in: bytes) else { return false }
        let number = UnsafeBufferPointer(rebasing: bytes[range])
        guard readNumber(number) else { return false }

        let hasAffixes = number.count < bytes.count
        isFormatted = hasAffixes || number.contains(where: \.isPointOrComma)
        guard hasAffixes else { return true }

        // Most amounts have only a minus before them, which is read without making strings.
        if range == 1..<bytes.count, bytes[0] == ASCII.minus {
            digits.negate()
            return true
        }
        return readAffixes(
            before: String(decoding: bytes[..<range.lowerBound], as: UTF8.self),
            after: String(decoding: bytes[range.upperBound...], as: UTF8.self)
        )
    }

    private mutating func readNumber(_ number: UnsafeBufferPointer<UInt8>) -> Bool {
        for byte in number where byte.isDigit {
            guard digits < Money.limit / 10 else { return false }
            digits = digits * 10 + Int(byte - ASCII.zero)
        }
        decimalsAfterPoint = DigitGrouping.decimalCount(of: number, mark: ASCII.point)
        decimalsAfterComma = DigitGrouping.decimalCount(of: number, mark: ASCII.comma)
        return decimalsAfterPoint != nil || decimalsAfterComma != nil
    }

    private mutating func readAffixes(before: String, after: String) -> Bool {
        guard let affixes = AmountAffixes(before: before, after: after) else { return false }

        direction = affixes.direction
        currencyUnit = affixes.currencyUnit
        if affixes.isNegative {
            digits.negate()
        }
        return true
    }

    /// From the first digit to the last, with a decimal mark that stands before the first.
    private static func rangeOfNumber(in bytes: UnsafeBufferPointer<UInt8>) -> Range<Int>? {
        guard let first = bytes.firstIndex(where: \.isDigit),
            let last = bytes.lastIndex(where: \.isDigit)
        else { return nil }

        // The point in `$.23` is a decimal mark. The one in `Rs.23` ends an abbreviation.
        let followsMark = first > 0 && bytes[first - 1].isPointOrComma
        let followsAbbreviation = followsMark && endsInLetter(bytes[..<(first - 1)])
        let start = followsMark && !followsAbbreviation ? first - 1 : first
        return start..<last + 1
    }

    private static func endsInLetter(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
        String(decoding: bytes, as: UTF8.self).last?.isLetter == true
    }
}
