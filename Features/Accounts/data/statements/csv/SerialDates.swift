import CoreDomain
import CoreFiles

/// The columns whose dates a spreadsheet has saved as day numbers, such as 46082 or 46082.5.
///
/// A column with real dates among them does not count: a spreadsheet that could read only some had the wrong order.
struct SerialDates {
    /// The days from a spreadsheet's day 0, 1899-12-30, to 1970.
    private static let epoch = 25_569

    private var columns: [Int] = []
    /// Says how the first one is read.
    private(set) var warning: ImportWarning?

    /// Only a date's heading, in a header that also names money, tells such a number from an amount or an id.
    init(_ rows: [CSVRow]) {
        guard rows.contains(where: { $0.cells.contains { Self.day($0) != nil } }),
            let start = rows.prefix(50).firstIndex(where: \.looksLikeHeader)
        else { return }
        let body = rows[(start + 1)...]
        for (column, text) in rows[start].cells.enumerated() where Heading(text).names(.date) {
            let cells = body.map { $0[column] }
            let numbers = cells.compactMap { cell in Self.day(cell).map { (cell, $0) } }
            guard let (number, day) = numbers.first, !cells.contains(where: { WrittenDate($0) != nil }) else {
                continue
            }
            columns.append(column)
            warning = warning ?? .serialDates(number, as: day)
        }
    }

    func mended(_ row: CSVRow) -> CSVRow {
        var row = row
        for column in columns { if let day = Self.day(row[column]) { row.cells[column] = day.description } }
        return row
    }

    /// From 1982 to 2064. The fraction is the time of day.
    private static func day(_ cell: String) -> CalendarDay? {
        let (whole, rest) = (cell.utf8.prefix(5), cell.utf8.dropFirst(5))
        guard whole.allSatisfy(\.isDigit), rest.first.map(".,".utf8.contains) ?? true,
            rest.dropFirst().allSatisfy(\.isDigit),
            let number = Int(Substring(whole)), (30_000..<60_000).contains(number)
        else { return nil }
        return CalendarDay(ordinal: number - epoch)
    }
}
