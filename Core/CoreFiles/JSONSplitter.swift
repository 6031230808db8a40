/// Cuts JSON into records without parsing them: the elements of an outermost array, or else the outermost values.
struct JSONSplitter {
    enum Problem: Error {
        case notJSON, tooDeep, tooLong, unclosed
    }

    static let depthLimit = 64
    static let megabyteLimit = 20

    /// The line on which the present record starts.
    private(set) var recordLine = 1
    private var line = 1
    private var record: [UInt8] = []
    private var depth = 0
    private var isInArray = false
    private var isInString = false
    private var isEscaped = false
    /// Whether a record has been whole on one line. A broken one then ends where the next line opens another.
    private var isByLine = false

    /// Takes one byte, and returns the record that it completes.
    mutating func take(_ byte: UInt8) throws(Problem) -> [UInt8]? {
        if isByLine, byte == UInt8(ascii: "{"), record.last == .lineFeed, !isInArray {
            defer {
                (record, recordLine, depth, isInString, isEscaped) = ([byte], line, 1, false, false)
            }
            return record
        }
        if byte == .lineFeed { line += 1 }
        if record.isEmpty { recordLine = line }
        guard record.count < Self.megabyteLimit * 1_000_000 else { throw .tooLong }
        if isInString {
            isInString = isEscaped || byte != UInt8(ascii: "\"")
            isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
            record.append(byte)
            return nil
        }
        switch Unicode.Scalar(byte) {
        case " " where record.isEmpty, "\t" where record.isEmpty, "\n" where record.isEmpty:
            return nil
        case "," where depth == 0: return completed()
        case "[" where depth == 0 && !isInArray && !isByLine:
            isInArray = true
            return nil
        case "]" where depth == 0 && isInArray:
            isInArray = false
            return completed()
        case "{", "[":
            depth += 1
            guard depth <= Self.depthLimit else { throw .tooDeep }
        case _ where depth == 0 && !isInArray: guard isByLine else { throw .notJSON }
        case "}", "]": depth = max(0, depth - 1)
        case "\"": isInString = true
        default: break
        }
        record.append(byte)
        guard depth == 0, byte == UInt8(ascii: "}") else { return nil }
        if !isInArray, recordLine == line { isByLine = true }
        return completed()
    }

    /// Returns a last line that is no whole record.
    mutating func finish() throws(Problem) -> [UInt8]? {
        guard record.isEmpty || isByLine, !isInArray else { throw .unclosed }
        return completed()
    }

    private mutating func completed() -> [UInt8]? {
        defer { record = [] }
        return record.isEmpty ? nil : record
    }
}
