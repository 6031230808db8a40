import CoreFiles

/// The first rows of a CSV file, sorted into a header and columns of transactions.
///
///     Account 7;March 2026         a preamble
///     Date;Text;Amount             the header
///     13.03.2026;Bakery;-4,20      a transaction
///
/// The layout is worked out from these rows alone. A later row that does not fit it is reported.
struct CSVSample {
    /// A file that is wider than this is refused, because it is no bank's statement.
    static let columnLimit = 200
    /// Enough rows to show what each column holds.
    private static let mostRows = 1000
    /// A very wide file gives fewer rows, so that it takes no longer.
    private static let mostCells = 30 * mostRows

    let header: CSVRow?
    /// The rows that have a date and an amount.
    let rows: [CSVRow]
    let columns: [CSVColumn]
    /// The lines before this one are a preamble.
    let firstTableLine: Int
    /// The lines after this one were not sampled.
    let lastLine: Int
    /// The fewest cells that a transaction has.
    let narrowestWidth: Int
    /// The rows above the header.
    let preamble: [CSVRow]
    /// The dates above the header, such as those of the statement's period.
    let preambleDates: [String]
    private let spreadsheetNumbers: SpreadsheetNumbers
    private let unusualDates: UnusualDates

    init(_ bytes: [UInt8]) throws {
        let writtenRows = try Self.firstRows(of: bytes)
        spreadsheetNumbers = SpreadsheetNumbers(writtenRows)
        lastLine = writtenRows.last?.line ?? 0

        let withNumbers = writtenRows.map(spreadsheetNumbers.spelledOut)
        unusualDates = UnusualDates(withNumbers)

        let table = CSVTableFinder(rows: withNumbers.map(unusualDates.spelledOut(in:)))
        let header = table.header()
        let rows = table.transactions(under: header)
        self.header = header
        self.rows = rows
        firstTableLine = header?.line ?? table.firstLineWithoutHeader
        preamble = writtenRows.filter { $0.line < header?.line ?? 0 }
        preambleDates = UnusualDates.dates(in: preamble)
        narrowestWidth = rows.map(\.cells.count).min() ?? 0

        let width = min(header?.cells.count ?? table.usualWidth, Self.columnLimit)
        columns = (0..<width).map { index in
            CSVColumn(index: index, heading: Heading(header?[index] ?? ""), rows: rows)
        }
    }

    /// The same for all files that a bank writes in one shape: the headings, or else the kind of
    /// each column. Answers are stored under it, so its spelling must not change.
    var layoutKey: String {
        let parts = header?.cells.map(\.folded) ?? columns.map(Self.kind)
        return "csv " + parts.joined(separator: "|")
    }

    /// They show how the first of the cells that had to be spelled out are read.
    var warnings: [ImportWarning] { spreadsheetNumbers.warnings + unusualDates.warnings }

    /// The row with its dates and amounts written in the usual ways.
    func spelledOut(_ row: CSVRow) -> CSVRow {
        unusualDates.spelledOut(in: spreadsheetNumbers.spelledOut(in: row))
    }

    func column(at index: Int?) -> CSVColumn? {
        guard let index, columns.indices.contains(index) else { return nil }
        return columns[index]
    }

    /// The columns that have none of these roles.
    func columns(freeOf roles: ColumnRoles) -> [CSVColumn] {
        columns.filter { !roles.uses($0) }
    }

    /// Whether each of the rows is money in, by the amounts and directions of a layout.
    func areMoneyIn(by layout: CSVLayout) -> [Bool] {
        let reader = CSVRowReader(layout)
        return rows.map { reader.isMoneyIn(reader.row(from: $0)) }
    }

    private static func kind(of column: CSVColumn) -> String {
        if column.holdsDates {
            return "date"
        }
        if column.filledCount == 0 {
            return ""
        }
        return column.mayHoldAmounts ? "number" : "text"
    }

    private static func firstRows(of bytes: [UInt8]) throws -> [CSVRow] {
        var reader = CSVReader(bytes: bytes)
        var rows: [CSVRow] = []
        var cellCount = 0
        while rows.count < mostRows, cellCount < mostCells, let row = try reader.next() {
            guard row.cells.dropFirst(columnLimit).allSatisfy(\.isEmpty) else {
                throw AccountsError.statement(.tooManyColumns(limit: columnLimit))
            }
            rows.append(row)
            cellCount += row.cells.count
        }
        return rows
    }
}
