/// Splits buffered bytes into cells. It moves on only after a whole row, so a cut row is scanned again with more bytes.
struct CSVScanner {
    enum Outcome {
        case row([String])
        case needsMore, end, openQuote, tooLong
    }

    let quoting: Bool
    var bytes: [UInt8] = []
    /// Whether the buffer reaches the end of the file.
    var isWhole = false
    var separator = UInt8(ascii: ",")
    var position = 0
    var line = 1
    private(set) var lastWidth = 0

    mutating func scanRow() -> Outcome {
        guard position < bytes.count else { return isWhole ? .end : .needsMore }
        let end = min(bytes.count, position + CSVReader.rowLimit)
        var cells: [String] = []
        cells.reserveCapacity(lastWidth)
        var (index, breaks, isOpen) = (position, 0, false)
        bytes.withUnsafeBufferPointer { bytes in
            while true {
                while index < end, bytes[index] == .space { index += 1 }
                // A spreadsheet keeps leading zeros by writing ="007".
                if quoting, index + 1 < end, bytes[index] == .equals, bytes[index + 1] == .quote { index += 1 }
                let start = index
                if quoting, index < end, bytes[index] == .quote {
                    isOpen = !skipQuoted(bytes, &index, end, &breaks)
                    cells.append(Self.unquoted(bytes[start..<index]))
                } else {
                    while index < end, bytes[index] != separator, !bytes[index].isLineBreak { index += 1 }
                    cells.append(Self.text(bytes[start..<index]))
                }
                guard !isOpen, index < end, bytes[index] == separator else { return }
                index += 1
            }
        }
        if index == end, end < bytes.count { return .tooLong }
        // One byte more is needed to tell CR from CRLF.
        if index + 1 >= bytes.count, !isWhole { return .needsMore }
        if isOpen { return .openQuote }
        position = min(bytes.count, index + (bytes[index...].starts(with: [.cr, .lf]) ? 2 : 1))
        line += breaks + 1
        lastWidth = cells.count
        return .row(cells)
    }

    /// Moves to the end of a quoted cell. Quote marks that were not doubled are let pass, but only within one line:
    /// across lines they more likely mean that an open quote is swallowing rows.
    private func skipQuoted(
        _ bytes: UnsafeBufferPointer<UInt8>, _ index: inout Int, _ end: Int, _ breaks: inout Int
    ) -> Bool {
        var (isInside, isSloppy, last, spansLines) = (false, false, UInt8.space, false)
        while index < end {
            let byte = bytes[index]
            if byte == separator || byte.isLineBreak {
                if !isInside || isSloppy && (last == .quote || byte.isLineBreak) { return true }
                if byte.isLineBreak { spansLines = true }
                if byte == .cr || byte == .lf && bytes[index - 1] != .cr { breaks += 1 }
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
        guard let close = cell.lastIndex(where: { $0 != .space }), close > cell.startIndex, cell[close] == .quote
        else { return text(cell) }
        let inner = cell[cell.startIndex + 1..<close]
        guard inner.contains(where: { $0 == .quote || $0 == .cr }) else { return text(inner) }
        var (plain, previous) = ([UInt8](), UInt8.space)
        for byte in inner {
            let isSecondOfPair = byte == .quote && previous == .quote || byte == .lf && previous == .cr
            if !isSecondOfPair { plain.append(byte == .cr ? .lf : byte) }
            previous = isSecondOfPair ? .space : byte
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
    fileprivate static var cr: UInt8 { UInt8(ascii: "\r") }
    fileprivate static var lf: UInt8 { UInt8(ascii: "\n") }
    fileprivate var isLineBreak: Bool { self == .lf || self == .cr }
}
