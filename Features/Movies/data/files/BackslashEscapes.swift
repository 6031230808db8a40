/// Reads the `\"` and `\\` of Letterboxd's import format, as written or as a spreadsheet has saved them again.
enum BackslashEscapes {
    private static let (backslash, quote) = (UInt8(ascii: "\\"), UInt8(ascii: "\""))

    /// Turns the escapes into ordinary CSV's.
    static func doubled(_ bytes: [UInt8]) -> [UInt8] {
        var (result, isEscaped) = ([UInt8](), false)
        for byte in bytes {
            if isEscaped, byte == quote || byte == backslash { result.removeLast() }
            result += isEscaped && byte == quote ? [quote, quote] : [byte]
            isEscaped = byte == backslash && !isEscaped
        }
        return result
    }

    /// As written, `\""` can only end a cell. A spreadsheet doubles every quote mark, and so leaves it inside one.
    static func areResaved(in bytes: [UInt8]) -> Bool {
        bytes.indices.dropLast(3).contains {
            bytes[$0] == backslash && bytes[$0 + 1] == quote && bytes[$0 + 2] == quote
                && !",;\t\n".utf8.contains(bytes[$0 + 3])
        }
    }

    /// A spreadsheet may take the first `\"` for the closing quote mark, and keep the real one: `\A\" B"` was `"A" B`.
    static func restored(_ cell: String) -> String {
        guard cell.utf8.contains(backslash) else { return cell }
        var (text, isEscaped) = ([UInt8](), false)
        for byte in cell.utf8 {
            let isMark = byte == quote || byte == backslash
            if isEscaped, !isMark { text.append(quote) }
            if isEscaped || !isMark { text.append(byte) }
            isEscaped = byte == backslash && !isEscaped
        }
        return String(decoding: text, as: UTF8.self)
    }
}
