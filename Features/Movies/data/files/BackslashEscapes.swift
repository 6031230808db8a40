/// Reads the `\"` and `\\` of Letterboxd's import format, also after a spreadsheet has saved it.
enum BackslashEscapes {
    private static let backslash = UInt8(ascii: "\\")
    private static let quote = UInt8(ascii: "\"")
    private static let cellEndings = Array(",;\t\n".utf8)

    /// Turns `\"` into ordinary CSV's `""`, and `\\` into `\`.
    static func convertToPlainCSV(_ bytes: [UInt8]) -> [UInt8] {
        var result: [UInt8] = []
        var followsBackslash = false
        for byte in bytes {
            if followsBackslash, byte == quote {
                result.removeLast()
                result += [quote, quote]
            } else if !(followsBackslash && byte == backslash) {
                result.append(byte)
            }
            followsBackslash = byte == backslash && !followsBackslash
        }
        return result
    }

    /// As exported, `\""` can only end a cell. A spreadsheet doubles every quote mark, and so
    /// leaves it in the middle of one, as in `"\""Zorb\"" Again"`.
    static func wereSavedBySpreadsheet(in bytes: [UInt8]) -> Bool {
        bytes.indices.dropLast(3).contains { index in
            bytes[index] == backslash
                && bytes[index + 1] == quote
                && bytes[index + 2] == quote
                && !cellEndings.contains(bytes[index + 3])
        }
    }

    /// Mends a cell that a spreadsheet has saved. It may have taken the first `\"` for the closing
    /// quote mark and kept the real one, so that `"A" B` has become `\A\" B"`.
    static func restore(_ cell: String) -> String {
        guard cell.utf8.contains(backslash) else { return cell }
        var result: [UInt8] = []
        var followsBackslash = false
        for byte in cell.utf8 {
            let needsEscape = byte == quote || byte == backslash
            if followsBackslash, !needsEscape {
                result.append(quote)
            }
            if followsBackslash || !needsEscape {
                result.append(byte)
            }
            followsBackslash = byte == backslash && !followsBackslash
        }
        return String(decoding: result, as: UTF8.self)
    }
}
