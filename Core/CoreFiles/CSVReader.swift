import CoreDomain

/// One record of a CSV file.
public struct CSVRow: Equatable, Sendable {
    /// The line on which it starts, counting from 1.
    public let line: Int
    /// Unquoted, and without spaces at either end.
    public let cells: [String]

    /// The cell in that column. Empty text when the row is too short or there is no such column.
    public subscript(column: Int?) -> String {
        guard let column, cells.indices.contains(column) else { return "" }
        return cells[column]
    }
}

/// Reads CSV or TSV a row at a time, working out the separator. Lines may end in LF, CRLF or CR.
public struct CSVReader {
    /// A longer row is refused.
    public static let rowLimit = 1 << 20

    private let nextChunk: () throws -> [UInt8]?
    private var scanner: CSVScanner

    /// `nextChunk` gives UTF-8 cut anywhere, then `nil`. Without `quoting`, a quote mark is ordinary text.
    public init(quoting: Bool = true, nextChunk: @escaping () throws -> [UInt8]?) throws {
        self.nextChunk = nextChunk
        scanner = CSVScanner(quoting: quoting)
        while !scanner.isWhole, scanner.bytes.count < CSVScanner.sampleSize { try refill() }
        scanner.chooseSeparator()
    }

    /// Reads UTF-8 that is already in memory.
    public init(bytes: [UInt8]) {
        nextChunk = { nil }
        scanner = CSVScanner(quoting: true, bytes: bytes, isWhole: true)
        scanner.chooseSeparator()
    }

    /// The next row that has any text, or `nil` at the end. Throws a `Fault` for an open quote or an overlong row.
    public mutating func next() throws -> CSVRow? {
        while true {
            let line = scanner.line
            switch scanner.scanRow() {
            case .row(let cells): if cells.contains(where: { !$0.isEmpty }) { return CSVRow(line: line, cells: cells) }
            case .needsMore: try refill()
            case .end: return nil
            case .openQuote:
                throw Fault("A quote mark on line \(line) is never closed.", remedy: "Close it or remove it.")
            case .tooLong:
                throw Fault(
                    "The row on line \(line) is longer than 1 MB.",
                    remedy: "Check that this is a CSV file, and that no quote mark is left open.")
            }
        }
    }

    private mutating func refill() throws {
        scanner.bytes.removeFirst(scanner.position)
        scanner.position = 0
        if let chunk = try nextChunk() { scanner.bytes += chunk } else { scanner.isWhole = true }
    }
}
