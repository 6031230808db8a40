/// Cuts JSON into records without parsing them, so that each can be decoded by itself.
///
/// The records are the elements of an outermost array, or else the outermost values:
///
///     [{"title": "Alien"}, {"title": "Brazil"}]
///
///     {"title": "Alien"}
///     {"title": "Brazil"}
struct JSONSplitter {
    enum Problem: Error {
        case notJSON, tooDeep, tooLong, unclosed
    }

    /// Real records nest a few levels. Far deeper ones could overflow the decoder's stack.
    static let mostLevels = 64
    /// A record is held in memory whole, and a longer one is most likely an unclosed string.
    static let mostMegabytesInRecord = 20

    /// The line on which the present record starts.
    private(set) var recordLine = 1

    private var line = 1
    private var record: [UInt8] = []
    /// How many brackets of the present record are open.
    private var depth = 0
    private var isInOuterArray = false
    private var isInString = false
    private var isEscaped = false
    /// Whether a record has been whole on one line, as in JSON Lines.
    private var hasRecordPerLine = false

    /// Takes one byte, and returns the record that it completes.
    mutating func take(_ byte: UInt8) throws(Problem) -> [UInt8]? {
        if followsBrokenLine(byte) {
            return restart(with: byte)
        }

        if byte == .lineFeed {
            line += 1
        }
        if record.isEmpty {
            recordLine = line
        }
        guard record.count < Self.mostMegabytesInRecord * .bytesPerMegabyte else { throw .tooLong }

        if isInString {
            takeInsideString(byte)
            return nil
        }
        if depth == 0 {
            return try takeAtTopLevel(byte)
        }
        return try append(byte)
    }

    /// Returns a last line that is not a whole record, and throws if an array is still open.
    mutating func finish() throws(Problem) -> [UInt8]? {
        guard record.isEmpty || hasRecordPerLine, !isInOuterArray else { throw .unclosed }
        return takeRecord()
    }

    /// With a record on each line, a broken one ends where the next line opens another:
    ///
    ///     {"title": "Ali
    ///     {"title": "Brazil"}
    private func followsBrokenLine(_ byte: UInt8) -> Bool {
        hasRecordPerLine && byte == .openingBrace && record.last == .lineFeed && !isInOuterArray
    }

    /// Returns the broken record, and starts another with its opening brace.
    private mutating func restart(with openingBrace: UInt8) -> [UInt8] {
        let broken = record
        record = [openingBrace]
        recordLine = line
        depth = 1
        isInString = false
        isEscaped = false
        return broken
    }

    private mutating func takeInsideString(_ byte: UInt8) {
        isInString = isEscaped || byte != .quote
        isEscaped = !isEscaped && byte == .backslash
        record.append(byte)
    }

    /// Takes a byte that is outside all of a record's brackets.
    private mutating func takeAtTopLevel(_ byte: UInt8) throws(Problem) -> [UInt8]? {
        switch Unicode.Scalar(byte) {
        case " " where record.isEmpty, "\t" where record.isEmpty, "\n" where record.isEmpty:
            return nil
        case ",":
            return takeRecord()
        case "[" where !isInOuterArray && !hasRecordPerLine:
            isInOuterArray = true
            return nil
        case "]" where isInOuterArray:
            isInOuterArray = false
            return takeRecord()
        case "{", "[":
            return try append(byte)
        case _ where isInOuterArray:
            return try append(byte)
        default:
            // A line of other text between records is collected, to be reported as a bad record.
            guard hasRecordPerLine else { throw .notJSON }
            record.append(byte)
            return takeRecordIfClosed(by: byte)
        }
    }

    /// Adds a byte to the record, and keeps count of brackets and strings.
    private mutating func append(_ byte: UInt8) throws(Problem) -> [UInt8]? {
        switch Unicode.Scalar(byte) {
        case "{", "[":
            depth += 1
            guard depth <= Self.mostLevels else { throw .tooDeep }
        case "}", "]":
            depth = max(0, depth - 1)
        case "\"":
            isInString = true
        default:
            break
        }
        record.append(byte)
        return takeRecordIfClosed(by: byte)
    }

    private mutating func takeRecordIfClosed(by byte: UInt8) -> [UInt8]? {
        guard depth == 0, byte == .closingBrace else { return nil }

        if !isInOuterArray, recordLine == line {
            hasRecordPerLine = true
        }
        return takeRecord()
    }

    private mutating func takeRecord() -> [UInt8]? {
        defer { record = [] }
        return record.isEmpty ? nil : record
    }
}
