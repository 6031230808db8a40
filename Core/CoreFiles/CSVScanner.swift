/// Splits bytes into rows of cells.
struct CSVScanner {
    enum Outcome {
        case row([String])
        case end, openQuote, tooLong
    }

    private static let rowLimit = 1 << 20

    private let bytes: [UInt8]
    private let separator: UInt8
    private var position = 0
    private var lastWidth = 0
    private(set) var line = 1

    init(_ bytes: [UInt8], separator: UInt8) { (self.bytes, self.separator) = (bytes, separator) }

    mutating func scanRow() -> Outcome {
        guard position < bytes.count else { return .end }
        let end = min(bytes.count, position + Self.rowLimit)
        var cells: [String] = []
        cells.reserveCapacity(lastWidth)
        var (index, breaks, isOpen) = (position, 0, false)
        bytes.withUnsafeBufferPointer { bytes in
            while true {
                while index < end, bytes[index] == .space { index += 1 }
                // A spreadsheet keeps leading zeros by writing ="007".
                if index + 1 < end, bytes[index] == .equals, bytes[index + 1] == .quote {
                    index += 1
                }
                let start = index
                if index < end, bytes[index] == .quote {
                    isOpen = !skipQuoted(bytes, &index, end, &breaks)
                    cells.append(Self.unquoted(bytes[start..<index]))
                } else {
                    while index < end, bytes[index] != separator, bytes[index] != .lineFeed {
                        index += 1
                    }
                    cells.append(Self.text(bytes[start..<index]))
                }
                guard !isOpen, index < end, bytes[index] == separator else { return }
                index += 1
            }
        }
        if index == end, end < bytes.count { return .tooLong }
        if isOpen { return .openQuote }
        position = index + 1
        line += breaks + 1
        lastWidth = cells.count
        return .row(cells)
    }

    /// Moves to the end of a quoted cell. Quote marks that were not doubled are let pass, but only within one line:
    /// across lines they more likely mean that an open quote is swallowing rows.
    private func skipQuoted(
        _ bytes: UnsafeBufferPointer<UInt8>,
        _ index: inout Int,
        _ end: Int,
        _ breaks: inout Int
    ) -> Bool {
        var (isInside, isSloppy, last, spansLines) = (false, false, UInt8.space, false)
        while index < end {
            let byte = bytes[index]
            if byte == separator || byte == .lineFeed {
                if !isInside || isSloppy && (last == .quote || byte == .lineFeed) { return true }
                if byte == .lineFeed { (spansLines, breaks) = (true, breaks + 1) }
            } else if byte == .quote {
                isInside.toggle()
            } else if !isInside, byte != .space {
                if spansLines { return false }
                isSloppy = true
            }
            if byte != .space { last = byte }
            index += 1
        }
        return !isInside || isSloppy
    }

    private static func unquoted(_ cell: Slice<UnsafeBufferPointer<UInt8>>) -> String {
        guard let close = cell.lastIndex(where: { $0 != .space }), close > cell.startIndex,
            cell[close] == .quote
        else { return text(cell) }
        let inner = cell[cell.startIndex + 1..<close]
        guard inner.contains(.quote) else { return text(inner) }
        var (plain, followsQuote) = ([UInt8](), false)
        for byte in inner {
            if !(followsQuote && byte == .quote) { plain.append(byte) }
            followsQuote = byte == .quote && !followsQuote
        }
        return plain.withUnsafeBufferPointer { text($0[...]) }
    }

    private static func text(_ cell: Slice<UnsafeBufferPointer<UInt8>>) -> String {
        var (start, end) = (cell.startIndex, cell.endIndex)
        while start < end, cell[start] <= .space { start += 1 }
        while start < end, cell[end - 1] <= .space { end -= 1 }
        return String(decoding: UnsafeBufferPointer(rebasing: cell[start..<end]), as: UTF8.self)
    }
}

extension UInt8 {
    fileprivate static var quote: UInt8 { UInt8(ascii: "\"") }
    fileprivate static var equals: UInt8 { UInt8(ascii: "=") }
    fileprivate static var space: UInt8 { UInt8(ascii: " ") }
}
