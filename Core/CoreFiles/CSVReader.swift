import CoreDomain

/// One record of a CSV file.
public struct CSVRow: Equatable, Sendable {
    /// The line on which it starts, counting from 1.
    public let line: Int
    /// Unquoted, and without spaces at either end.
    public var cells: [String]

    /// The cell in that column. Empty text when the row is too short or there is no such column.
    public subscript(column: Int?) -> String {
        guard let column, cells.indices.contains(column) else { return "" }
        return cells[column]
    }
}

/// Reads CSV or TSV a row at a time, working out the separator.
public struct CSVReader {
    private var scanner: CSVScanner

    /// Takes UTF-8 with line feeds, as a `TextStream` gives it.
    public init(bytes: [UInt8]) { scanner = CSVScanner(choosingSeparatorFor: bytes) }

    /// The next row that has any text, or `nil` at the end. Throws for an open quote, and for a row of over 1 MB.
    public mutating func next() throws(Fault) -> CSVRow? {
        while true {
            let line = scanner.line
            switch scanner.scanRow() {
            case .row(let cells):
                if cells.contains(where: { !$0.isEmpty }) {
                    return CSVRow(line: line, cells: cells)
                }
            case .end: return nil
            case .openQuote:
                throw Fault(
                    "A quote mark on line \(line) is never closed.",
                    remedy: "Close it or remove it."
                )
            case .tooLong:
                throw Fault(
                    "The row on line \(line) is longer than 1 MB.",
                    remedy: "Check that this is a CSV file, and that no quote mark is left open."
                )
            }
        }
    }
}
