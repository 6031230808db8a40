extension String {
    /// Safe for a terminal: a control code becomes `�`, or a space if it is white space that is not kept.
    package func printable(keepingLayout: Bool = false) -> String {
        // Every character that needs replacing starts with one of these bytes.
        let isSuspect = utf8.contains {
            ($0 < 0x20 && !($0 == 10 && keepingLayout)) || $0 == 0x7F || $0 == 0xC2 || $0 == 0xE2
        }
        guard isSuspect else { return self }
        var result = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "\n", "\t": result.unicodeScalars.append(keepingLayout ? scalar : " ")
            case "\r": continue
            case "\u{2028}", "\u{2029}": result.unicodeScalars.append(" ")
            case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{202A}"..."\u{202E}",
                "\u{2066}"..."\u{2069}":
                result.unicodeScalars.append("\u{FFFD}")
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}
