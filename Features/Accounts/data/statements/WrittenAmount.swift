import CoreDomain
import Foundation

/// An amount as a file spells it: `-1,234.50`, `(12,5 €)`, `1 234-`, `45.00 DR`.
/// Its value waits for the decimal mark, which is decided for the whole file.
struct WrittenAmount {
    /// The digits as one signed number, without any marks.
    private var digits = 0
    /// How many of them are decimals under each mark, or `nil` where that mark cannot be meant.
    private var pointDecimals: Int8?
    private var commaDecimals: Int8?
    /// From a word such as `CR`, which the sign already obeys.
    private(set) var side: Side?
    /// Whether it has a sign, a mark or a unit, which an id or a count has not.
    private(set) var isDressed = false
    /// A currency's code or symbol.
    private(set) var unit = ""

    init?(_ text: String) {
        guard text.utf8.count <= 48 else { return nil }
        // 0xEF leads the full-width digits and signs.
        var text = text.utf8.contains(0xEF) ? text.precomposedStringWithCompatibilityMapping : text
        guard text.withUTF8({ read($0) }) else { return nil }
    }

    /// Whether a cell says that there is no amount, as an empty one or a dash does.
    static func isBlank(_ text: String) -> Bool {
        text.isEmpty
            || !text.utf8.contains(where: \.isDigit)
                && !text.contains { $0.isLetter || $0.isNumber || $0 == "#" || $0 == "?" }
    }

    var isNegative: Bool { digits < 0 }
    var isPositive: Bool { digits > 0 }
    /// The mark, if only one is possible.
    var provenMark: StatementAnswer.DecimalMark? {
        pointDecimals == nil ? .comma : commaDecimals == nil ? .point : nil
    }
    var isAmbiguous: Bool { provenMark == nil && pointDecimals != commaDecimals && digits != 0 }

    /// `nil` when that would need rounding, or is too large.
    func minorUnits(_ mark: StatementAnswer.DecimalMark, _ currency: Currency) -> Int? {
        guard let written = mark == .point ? pointDecimals : commaDecimals else { return nil }
        var (units, decimals) = (digits, Int(written))
        while decimals > currency.decimals, units.isMultiple(of: 10) {
            (units, decimals) = (units / 10, decimals - 1)
        }
        while decimals < currency.decimals, abs(units) < Money.limit / 10 {
            (units, decimals) = (units * 10, decimals + 1)
        }
        return decimals == currency.decimals ? units : nil
    }

    private mutating func read(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
        guard var start = bytes.firstIndex(where: \.isDigit),
            let last = bytes.lastIndex(where: \.isDigit)
        else {
            return false
        }
        // The point in `$.23` is a decimal mark. The one in `Rs.23` is not.
        if start > 0, bytes[start - 1].isMark, start == 1 || !bytes[start - 2].isLetter {
            start -= 1
        }
        let number = UnsafeBufferPointer(rebasing: bytes[start...last])
        for byte in number where byte.isDigit {
            guard digits < Money.limit / 10 else { return false }
            digits = digits * 10 + Int(byte - 48)
        }
        pointDecimals = Self.decimals(of: number, mark: UInt8(ascii: "."))
        commaDecimals = Self.decimals(of: number, mark: UInt8(ascii: ","))
        guard pointDecimals != nil || commaDecimals != nil else { return false }
        isDressed = number.count < bytes.count || number.contains(where: \.isMark)
        guard number.count < bytes.count else { return true }
        guard start != 1 || last != bytes.count - 1 || bytes[0] != UInt8(ascii: "-") else {
            digits.negate()
            return true
        }
        let after = String(decoding: bytes[(last + 1)...], as: UTF8.self)
        // `12,-` is twelve exactly.
        let isWhole = after.hasPrefix(",-") || after.hasPrefix(".-")
        return readSigns(
            String(decoding: bytes[..<start], as: UTF8.self) + " "
                + after.dropFirst(isWhole ? 2 : 0)
        )
    }

    private mutating func readSigns(_ text: String) -> Bool {
        var (isNegative, word) = (false, "")
        for scalar in (text + " ").unicodeScalars {
            if scalar.properties.isAlphabetic
                || scalar.properties.generalCategory == .currencySymbol
            {
                word.unicodeScalars.append(scalar)
                continue
            }
            if "-(−–—‐‑".unicodeScalars.contains(scalar) {
                isNegative = true
            } else if !"+).'\u{200E}\u{200F}".unicodeScalars.contains(scalar),
                !scalar.properties.isWhitespace
            {
                return false
            }
            guard !word.isEmpty else { continue }
            if let known = CurrencyUnit.named(word) {
                unit = known
            } else if let named = Side(word) {
                side = named
            } else {
                return false
            }
            word = ""
        }
        // Some exports negate by putting a minus in front, also of a minus.
        if isNegative && !text.hasPrefix("--") || side == .out { digits.negate() }
        return true
    }

    /// Checks the grouping: threes, or twos before the last three as in India, with any one other sign between.
    private static func decimals(of number: UnsafeBufferPointer<UInt8>, mark: UInt8) -> Int8? {
        let end = number.firstIndex(of: mark) ?? number.count
        guard number.dropFirst(end + 1).allSatisfy(\.isDigit) else { return nil }
        var (groups, run, index) = (0, 0, 0)
        while index < end {
            if number[index].isDigit {
                (run, index) = (run + 1, index + 1)
                continue
            }
            guard let gap = gaps.first(where: number[index...].starts),
                (groups == 0 ? 1...3 : 2...3).contains(run),
                number[0] != UInt8(ascii: "0")
            else { return nil }
            (groups, run, index) = (groups + 1, 0, index + gap.count)
        }
        return groups == 0 || run == 3 ? Int8(max(0, number.count - end - 1)) : nil
    }

    private static let gaps = [",", ".", " ", "'", "’", "\u{A0}", "\u{202F}", "\u{2009}"].map {
        Array($0.utf8)
    }
}

extension UInt8 {
    var isDigit: Bool { self >= 48 && self <= 57 }
    var isLetter: Bool { self | 32 >= 97 && self | 32 <= 122 }
    fileprivate var isMark: Bool { self == UInt8(ascii: ".") || self == UInt8(ascii: ",") }
}
