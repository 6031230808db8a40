/// Walks along one row of a CSV file, a cell at a time.
///
/// It works on a buffer pointer, because every byte of a large import passes through it.
struct CSVCellCursor {
    typealias Bytes = UnsafeBufferPointer<UInt8>

    private(set) var index: Int
    private(set) var lineBreaksInCells = 0
    private(set) var hasUnclosedQuote = false

    private let separator: UInt8
    /// The index at which the cursor stops, even in the middle of a row.
    private let limit: Int

    init(separator: UInt8, index: Int, limit: Int) {
        self.separator = separator
        self.index = index
        self.limit = limit
    }

    /// Reads a cell, and stops at the separator or line feed that ends it.
    mutating func scanCell(in bytes: Bytes) -> String {
        while index < limit, bytes[index] == .space {
            index += 1
        }
        // A spreadsheet keeps leading zeros by writing ="007".
        if index + 1 < limit, bytes[index] == .equalsSign, bytes[index + 1] == .quote {
            index += 1
        }

        let start = index
        if index < limit, bytes[index] == .quote {
            hasUnclosedQuote = !skipQuotedCell(in: bytes)
            return Self.unquotedText(of: bytes[start..<index])
        }

        while index < limit, !isDelimiter(bytes[index]) {
            index += 1
        }
        return Self.trimmedText(of: bytes[start..<index])
    }

    /// Moves past a separator, and returns whether another cell follows in this row.
    mutating func skipSeparator(in bytes: Bytes) -> Bool {
        guard !hasUnclosedQuote, index < limit, bytes[index] == separator else { return false }
        index += 1
        return true
    }

    private func isDelimiter(_ byte: UInt8) -> Bool {
        byte == separator || byte == .lineFeed
    }

    /// Moves to the end of a quoted cell, and returns whether it was closed.
    ///
    /// Some programs do not double the quote marks inside a cell:
    ///
    ///     "Joe's "Best" Pies, Inc",5
    ///     "12" pie",5
    ///
    /// Such stray quotes are accepted, but only within one line. Across lines, they more likely
    /// mean that an open quote is swallowing rows.
    private mutating func skipQuotedCell(in bytes: Bytes) -> Bool {
        var isInsideQuotes = false
        var hasStrayQuote = false
        var spansLines = false
        var lastNonSpace = UInt8.space

        while index < limit {
            let byte = bytes[index]
            if isDelimiter(byte) {
                let looksLikeEnd = lastNonSpace == .quote || byte == .lineFeed
                if !isInsideQuotes || (hasStrayQuote && looksLikeEnd) {
                    return true
                }
                if byte == .lineFeed {
                    spansLines = true
                    lineBreaksInCells += 1
                }
            } else if byte == .quote {
                isInsideQuotes.toggle()
            } else if !isInsideQuotes, !byte.isBlank {
                guard !spansLines else { return false }
                hasStrayQuote = true
            }

            if !byte.isBlank {
                lastNonSpace = byte
            }
            index += 1
        }
        return !isInsideQuotes || hasStrayQuote
    }

    /// Takes off the outer quotes, and undoubles the inner ones. A cell that does not end in a
    /// quote, such as `"Odd" Al`, keeps all of them.
    private static func unquotedText(of cell: Slice<Bytes>) -> String {
        guard let closingIndex = cell.lastIndex(where: { !$0.isBlank }),
            closingIndex > cell.startIndex,
            cell[closingIndex] == .quote
        else { return trimmedText(of: cell) }

        let content = cell[cell.startIndex + 1..<closingIndex]
        guard content.contains(.quote) else { return trimmedText(of: content) }

        var undoubled: [UInt8] = []
        var followsFirstQuote = false
        for byte in content {
            let isSecondQuote = followsFirstQuote && byte == .quote
            if !isSecondQuote {
                undoubled.append(byte)
            }
            followsFirstQuote = byte == .quote && !isSecondQuote
        }
        return undoubled.withUnsafeBufferPointer { trimmedText(of: $0[...]) }
    }

    private static func trimmedText(of cell: Slice<Bytes>) -> String {
        var start = cell.startIndex
        var end = cell.endIndex
        while start < end, cell[start].isBlank {
            start += 1
        }
        while start < end, cell[end - 1].isBlank {
            end -= 1
        }
        return String(decoding: Bytes(rebasing: cell[start..<end]), as: UTF8.self)
    }
}
