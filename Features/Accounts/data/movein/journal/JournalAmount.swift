import CoreDomain
import Foundation

/// An amount as a journal spells it: `$-1,234.50`, `-4,20 EUR` or `3 "ACME 2"`.
struct JournalAmount {
    /// With no more digits than this, a `Decimal` holds an amount times its cost exactly enough.
    private static let mostDigits = 28
    private static let groupLength = 3

    /// It is empty for a bare number.
    var commodity: String
    /// The mark that a `decimal-mark` line has set for this part of the file.
    var declaredMark: DecimalMark?

    private let isNegative: Bool
    /// The digits with their points and commas.
    private let number: String

    init?(_ text: String) {
        let quoted = text.split(separator: "\"", omittingEmptySubsequences: false)
        let hasQuotedCommodity = quoted.count == 3
        let plain = hasQuotedCommodity ? quoted[0] + quoted[2] : text[...]
        guard let firstDigit = plain.firstIndex(where: \.isASCIIDigit) else { return nil }

        let before = plain[..<firstDigit]
        let startsWithMark = before.last == "." || before.last == ","
        let digits = plain[firstDigit...].prefix { $0.isASCIIDigit || "., ".contains($0) }
        let after = plain[digits.endIndex...].trimmed
        let symbol = before.dropLast(startsWithMark ? 1 : 0).filter { !"+- ".contains($0) }

        let hasStraySigns = (symbol + after).contains { character in
            character.isASCIIDigit || character.isWhitespace || "+-*/()=@{}".contains(character)
        }
        guard symbol.isEmpty || after.isEmpty, !hasStraySigns, digits.count <= Self.mostDigits
        else { return nil }

        commodity = hasQuotedCommodity ? String(quoted[1]) : symbol + after
        isNegative = !before.count(where: { $0 == "-" }).isMultiple(of: 2)
        number = (startsWithMark ? "0" + before.suffix(1) : "") + digits.filter { $0 != " " }
    }

    /// The decimal mark, if only one is possible. `1,000` could have either.
    var provenMark: DecimalMark? {
        let marks = number.filter { !$0.isASCIIDigit }
        guard let last = marks.last else { return nil }

        let isRepeated = marks.count { $0 == last } > 1
        let groups = number.split(separator: last, omittingEmptySubsequences: false)
        let mayGroup =
            marks.count == 1 && groups[1].count == Self.groupLength
            && groups[0].count <= Self.groupLength && groups[0] != "0"
        guard !mayGroup else { return nil }
        return (last == ".") != isRepeated ? .point : .comma
    }

    var isAmbiguous: Bool {
        declaredMark == nil && provenMark == nil && !number.allSatisfy(\.isASCIIDigit)
    }

    /// The mark that a `commodity` line shows: the last one, as in `1.000,` or `1.000`.
    var markAsFormat: DecimalMark? {
        guard isAmbiguous else { return provenMark }
        return number.contains(",") ? .comma : .point
    }

    /// `fallback` is for a number that does not show its own mark.
    func value(fallback: DecimalMark) -> Decimal {
        let mark = [provenMark, declaredMark].compactMap(\.self).first ?? fallback
        let sign: Character = mark == .point ? "." : ","
        let parts = number.split(separator: sign, omittingEmptySubsequences: false)
        let digits = parts.map { $0.filter(\.isASCIIDigit) }.joined(separator: ".")
        let value = Decimal(string: digits) ?? .nan
        return isNegative ? -value : value
    }
}

extension Character {
    fileprivate var isASCIIDigit: Bool { isASCII && isNumber }
}
