/// Splits bytes into rows of cells at a known separator.
struct CSVScanner {
    enum Outcome {
        case row([String])
        case endOfFile
        case unclosedQuote
        case rowTooLong
    }

    /// No real row is this long, so a longer one means an open quote or another kind of file.
    private static let mostBytesInRow = 1024 * 1024

    /// The line on which the next row starts.
    private(set) var line = 1

    private let bytes: [UInt8]
    private let separator: UInt8
    private var position = 0
    /// Rows are mostly of one width, so this saves growing each row's array.
    private var lastCellCount = 0

    init(_ bytes: [UInt8], separator: UInt8) {
        self.bytes = bytes
        self.separator = separator
    }

    mutating func scanRow() -> Outcome {
        guard position < bytes.count else { return .endOfFile }

        let limit = min(bytes.count, position + Self.mostBytesInRow)
        var cursor = CSVCellCursor(separator: separator, index: position, limit: limit)
        var cells: [String] = []
        cells.reserveCapacity(lastCellCount)
        bytes.withUnsafeBufferPointer { bytes in
            repeat {
                cells.append(cursor.scanCell(in: bytes))
            } while cursor.skipSeparator(in: bytes)
        }

        if cursor.index == limit, limit < bytes.count {
            return .rowTooLong
        }
        if cursor.hasUnclosedQuote {
            return .unclosedQuote
        }

        position = cursor.index + 1
        line += cursor.lineBreaksInCells + 1
        lastCellCount = cells.count
        return .row(cells)
    }
}
