import CoreDomain
import CoreFiles

/// Spells out what a spreadsheet has saved in its own way.
///
///     Date,  Amount                Date,       Amount
///     46082, -1.2345E+03    is     2026-03-01, -1234.5
///
/// An id can look just the same, so only cells under a heading for dates or money are touched.
struct SpreadsheetNumbers {
    /// A column, and how to spell out its cells.
    private struct Conversion {
        let column: Int
        let spellOut: @Sendable (String) -> String?
    }

    /// The days from a spreadsheet's day 0, 1899-12-30, to 1970-01-01.
    private static let dayNumberOf1970 = 25_569
    /// From 1982 to 2064.
    private static let likelyDayNumbers = 30_000..<60_000
    private static let dayNumberLength = 5
    /// No bank's preamble is longer than this.
    private static let rowsSearchedForHeader = 50

    private var conversions: [Conversion] = []
    /// They show how the first date and the first amount are read.
    private(set) var warnings: [ImportWarning] = []

    init(_ rows: [CSVRow]) {
        guard rows.contains(where: Self.hasSpreadsheetNumber),
            let headerIndex = rows.prefix(Self.rowsSearchedForHeader)
                .firstIndex(where: \.looksLikeHeader)
        else { return }

        let headings = rows[headerIndex].headings
        let body = rows[(headerIndex + 1)...]
        // A spreadsheet that converted only some dates had the day and the month the wrong way
        // round. Such a column is left as it is, and its day numbers are reported as unreadable.
        let dateColumns = headings.indices.filter { column in
            headings[column].names(.date) && body.allSatisfy { WrittenDate($0[column]) == nil }
        }
        let moneyColumns = headings.indices.filter { column in
            headings[column].names(.amount, .debit, .credit, .fee, .balance)
        }
        convert(dateColumns, of: body, by: Self.date(fromDayNumber:))
        convert(moneyColumns, of: body, by: Self.amount(fromScientific:))
    }

    func spelledOut(in row: CSVRow) -> CSVRow {
        var row = row
        for conversion in conversions {
            if let text = conversion.spellOut(row[conversion.column]) {
                row.cells[conversion.column] = text
            }
        }
        return row
    }

    /// Notes the columns for conversion, if any of their cells needs it.
    private mutating func convert(
        _ columns: [Int],
        of rows: ArraySlice<CSVRow>,
        by spellOut: @escaping @Sendable (String) -> String?
    ) {
        let cells = columns.flatMap { column in rows.map { $0[column] } }
        for cell in cells {
            guard let text = spellOut(cell) else { continue }

            conversions += columns.map { Conversion(column: $0, spellOut: spellOut) }
            warnings.append(.spreadsheetNumber(cell, as: text))
            return
        }
    }

    private static func hasSpreadsheetNumber(_ row: CSVRow) -> Bool {
        row.cells.contains { cell in
            date(fromDayNumber: cell) != nil || amount(fromScientific: cell) != nil
        }
    }

    /// Reads `46082` or `46082.5`. The fraction is the time of day.
    private static func date(fromDayNumber cell: String) -> String? {
        let whole = cell.utf8.prefix(dayNumberLength)
        let fraction = cell.utf8.dropFirst(dayNumberLength)
        guard whole.allSatisfy(\.isDigit),
            fraction.first?.isPointOrComma ?? true,
            fraction.dropFirst().allSatisfy(\.isDigit),
            let dayNumber = Int(Substring(whole)),
            likelyDayNumbers.contains(dayNumber)
        else { return nil }
        return CalendarDay(ordinal: dayNumber - dayNumberOf1970).description
    }

    /// Reads `-1.2345E+03` by moving the mark among the digits, so nothing is rounded.
    private static func amount(fromScientific cell: String) -> String? {
        // Looking for the `E` first spares most cells the slow regular expression.
        let beforeExponent = cell.utf8.dropLast("+03".utf8.count).last
        guard beforeExponent?.lowercased == UInt8(ascii: "e") else { return nil }

        let scientific =
            /(?<sign>-?)(?<unit>[0-9])(?<mark>[.,])(?<decimals>[0-9]+)[eE](?<power>[+-]0[0-9])/
        guard let match = cell.wholeMatch(of: scientific), let power = Int(match.power) else {
            return nil
        }
        let leadingZeros = String(repeating: "0", count: max(0, -power))
        let trailingZeros = String(repeating: "0", count: max(0, power - match.decimals.count))
        let digits = "\(leadingZeros)\(match.unit)\(match.decimals)\(trailingZeros)"

        let wholeCount = max(0, power) + 1
        let whole = "\(match.sign)\(digits.prefix(wholeCount))"
        let fraction = digits.dropFirst(wholeCount)
        return fraction.isEmpty ? whole : "\(whole)\(match.mark)\(fraction)"
    }
}
