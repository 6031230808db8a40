import CoreDomain
import CoreFiles

/// Writes out what a spreadsheet has saved in its own way: dates as day numbers, and amounts with an exponent.
/// Only a column's heading tells these from ids.
struct SpreadsheetNumbers {
    /// The days from a spreadsheet's day 0, 1899-12-30, to 1970.
    private static let epoch = 25_569

    private var columns: [(index: Int, spelledOut: @Sendable (String) -> String?)] = []
    /// They say how the first of each kind is read.
    private(set) var warnings: [ImportWarning] = []

    init(_ rows: [CSVRow]) {
        guard
            rows.contains(where: { $0.cells.contains { Self.date($0) ?? Self.amount($0) != nil } }),
            let start = rows.prefix(50).firstIndex(where: \.looksLikeHeader)
        else { return }
        let headings = rows[start].cells.prefix(CSVSample.widthLimit).map(Heading.init)
        func cells(_ column: Int) -> [String] { rows[(start + 1)...].map { $0[column] } }
        // A spreadsheet that could read only some of a column's dates has had them in the wrong order.
        let dates = headings.indices.filter {
            headings[$0].names(.date) && cells($0).allSatisfy { WrittenDate($0) == nil }
        }
        let money = headings.indices.filter {
            headings[$0].names(.amount, .debit, .credit, .fee, .balance)
        }
        for (indices, spelledOut) in [(dates, Self.date), (money, Self.amount)] {
            guard let first = indices.flatMap(cells).first(where: { spelledOut($0) != nil }) else {
                continue
            }
            columns += indices.map { ($0, spelledOut) }
            warnings.append(.spreadsheetNumber(first, as: spelledOut(first) ?? first))
        }
    }

    func mended(_ row: CSVRow) -> CSVRow {
        var row = row
        for (index, spelledOut) in columns {
            if let text = spelledOut(row[index]) { row.cells[index] = text }
        }
        return row
    }

    /// From 1982 to 2064, as in `46082` or `46082.5`. The fraction is the time of day.
    private static func date(_ cell: String) -> String? {
        let (whole, rest) = (cell.utf8.prefix(5), cell.utf8.dropFirst(5))
        guard whole.allSatisfy(\.isDigit), rest.first.map(".,".utf8.contains) ?? true,
            rest.dropFirst().allSatisfy(\.isDigit), let number = Int(Substring(whole)),
            (30_000..<60_000).contains(number)
        else { return nil }
        return CalendarDay(ordinal: number - epoch).description
    }

    /// `-1.2345E+03` is `-1234.5`.
    private static func amount(_ cell: String) -> String? {
        guard cell.utf8.dropLast(3).last.map({ $0 | 32 }) == UInt8(ascii: "e"),
            let match = cell.wholeMatch(of: /(-?)([0-9])([.,])([0-9]+)[eE]([+-]0[0-9])/),
            let shift = Int(match.5)
        else { return nil }
        let zeros = String(repeating: "0", count: abs(shift))
        let written = "\(match.2)\(match.4)"
        let digits = shift < 0 ? zeros + written : written + zeros.dropFirst(match.4.count)
        let (whole, fraction) = (
            digits.prefix(max(0, shift) + 1), digits.dropFirst(max(0, shift) + 1)
        )
        return "\(match.1)\(whole)\(fraction.isEmpty ? "" : match.3)\(fraction)"
    }
}
