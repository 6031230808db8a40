import CoreDomain
import CoreFiles

/// Reads the `:61:` field of an MT940 file.
///
///     261231 0102 D R 4,20 NTRF NONREF //B7
///
/// Written without the spaces, these are the value date, the booking day, the mark, a letter of
/// the currency, the amount, the type, the customer's reference and the bank's.
struct MT940EntryReader {
    /// Which way the money moved.
    enum Mark: String {
        case credit = "C"
        case debit = "D"
        case reversedCredit = "RC"
        case reversedDebit = "RD"
        case expectedCredit = "EC"
        case expectedDebit = "ED"

        var isMoneyOut: Bool { self == .debit || self == .reversedCredit }
        var isReversal: Bool { self == .reversedCredit || self == .reversedDebit }
        var isExpected: Bool { self == .expectedCredit || self == .expectedDebit }
    }

    /// What the field says.
    struct Entry {
        let mark: Mark
        let row: WrittenStatement.Row
    }

    private static let referenceLength = 16
    private static let noReference = "NONREF"

    /// The type must follow the amount, so that an amount such as `1.234,50` is not read in part.
    private let pattern =
        #/
        (?<valueDate>\d{6}) (?<bookingDay>\d{4})? \s*
        (?<mark>[RE]?[CD]) [A-Z]? \s*
        (?<amount>\d+[,.]?\d*) \s*
        (?:[A-Z].{0,3}|$) (?<references>.*)
        /#

    /// Fails if the field has another shape.
    func entry(in field: MT940Field, text: MT940Text) -> Entry? {
        guard let match = field.firstLine.wholeMatch(of: pattern),
            let mark = Mark(rawValue: String(match.mark))
        else { return nil }

        let references = match.references.split(separator: "//", omittingEmptySubsequences: false)
        let ownReference = references.first ?? ""
        let bankReference = references.dropFirst().joined().trimmed
        // Some Dutch banks pad the reference to its full length, and put the name after it.
        let isPadded = ownReference.prefix(Self.referenceLength).hasSuffix(" ")
        let name = isPadded ? ownReference.dropFirst(Self.referenceLength).trimmed : ""
        let details = field.lines.dropFirst().joined(separator: " ").trimmed

        var row = WrittenStatement.Row(line: field.line)
        row.date = Self.date(valued: match.valueDate, booked: match.bookingDay)
        row.signedAmount = Self.amount(match.amount, isNegative: mark.isMoneyOut)
        row.payee = [text.name, name].firstFilled
        row.note = [text.purpose, details, Self.meant(ownReference.trimmed)].firstFilled
        row.bankID = Self.meant(bankReference)
        return Entry(mark: mark, row: row)
    }

    /// `0012,5` becomes `12.5`, and `12,` becomes `12`.
    static func amount(_ written: Substring, isNegative: Bool) -> String {
        let parts = written.split { character in character == "," || character == "." }
        let wholeUnits = parts.first?.drop { $0 == "0" } ?? ""
        let numbers = [wholeUnits.isEmpty ? "0" : wholeUnits] + parts.dropFirst()
        return (isNegative ? "-" : "") + numbers.joined(separator: ".")
    }

    /// Reads `YYMMDD`.
    static func day(_ digits: Substring) -> CalendarDay? {
        guard let newYear = WrittenDate("\(digits.prefix(2))-01-01")?.day(in: .ymd) else {
            return nil
        }
        return day(digits.dropFirst(2), in: newYear.year)
    }

    /// The booking day has no year, and may lie on either side of New Year from the value date.
    private static func date(valued: Substring, booked: Substring?) -> String {
        guard let valueDate = day(valued) else { return String(valued) }

        let years = (valueDate.year - 1)...(valueDate.year + 1)
        let candidates = years.compactMap { year in day(booked ?? "", in: year) }
        let nearest = candidates.min { first, second in
            abs(first.ordinal - valueDate.ordinal) < abs(second.ordinal - valueDate.ordinal)
        }
        return (nearest ?? valueDate).description
    }

    /// Reads `MMDD`. German banks date interest 30 February, which means the month's last day.
    private static func day(_ digits: Substring, in year: Int) -> CalendarDay? {
        guard let month = Int(digits.prefix(2)), let day = Int(digits.suffix(2)) else { return nil }

        let isEndOfFebruary = month == 2 && (29...30).contains(day)
        if isEndOfFebruary {
            return CalendarDay(year: year, month: 3, day: 1)?.adding(days: -1)
        }
        return CalendarDay(year: year, month: month, day: day)
    }

    private static func meant(_ reference: String) -> String {
        reference == noReference ? "" : reference
    }
}
