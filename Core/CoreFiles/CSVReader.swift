import CoreDomain

/// Reads CSV a row at a time, and works out whether commas, semicolons, tabs or bars separate it.
///
///     var reader = CSVReader(bytes: Array("Date;Amount\n2026-01-02;-4,50".utf8))
///     while let row = try reader.next() {
///         print(row.line, row.cells)  // 2 ["2026-01-02", "-4,50"]
///     }
public struct CSVReader {
    private var scanner: CSVScanner

    /// Takes UTF-8 with line feeds, as a `TextStream` gives it.
    public init(bytes: [UInt8]) {
        scanner = CSVScanner(choosingSeparatorFor: bytes)
    }

    /// The next row that has any text, or `nil` at the end. Throws for a quote that is never
    /// closed, and for a row of over 1 MB.
    public mutating func next() throws(Fault) -> CSVRow? {
        while true {
            let line = scanner.line
            switch scanner.scanRow() {
            case .row(let cells):
                if !cells.allSatisfy(\.isEmpty) {
                    return CSVRow(line: line, cells: cells)
                }
            case .endOfFile:
                return nil
            case .unclosedQuote:
                throw Fault(
                    "A quote mark on line \(line) is never closed.",
                    remedy: "Close it or remove it."
                )
            case .rowTooLong:
                throw Fault(
                    "The row on line \(line) is longer than 1 MB.",
                    remedy: "Check that this is a CSV file, and that no quote mark is left open."
                )
            }
        }
    }
}
