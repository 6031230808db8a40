// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import CoreDomain

extension JSON: JSONConvertible {
    public var json: JSON { self }
}

extension Int: JSONConvertible {
    public var json: JSON { JSON(text: description) }
}

extension Bool: JSONConvertible {
    public var json: JSON { JSON(text: description) }
}

extension Double: JSONConvertible {
    public var json: JSON { JSON(text: isFinite ? description : "null") }
}

extension CalendarDay: JSONConvertible {
    public var json: JSON { description.json }
}

extension Optional: JSONConvertible where Wrapped: JSONConvertible {
    public var json: JSON { self?.json ?? JSON(text: "null") }
}

extension Array: JSONConvertible where Element: JSONConvertible {
    public var json: JSON { JSON(text: "[" + map(\.json.text).joined(separator: ",") + "]") }
}

extension String: JSONConvertible {
    /// Also escapes the codes that JSON allows but a terminal would act on.
    public var json: JSON {
        if utf8.allSatisfy({ $0 >= 0x20 && $0 < 0x7F && $0 != 0x22 && $0 != 0x5C }) {
            return JSON(text: "\"\(self)\"")
        }
        var text = "\""
        for scalar in unicodeScalars {
            switch scalar {
            case "\"", "\\": text += "\\\(scalar)"
            case "\n": text += "\\n"
            case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{2028}"..."\u{202E}",
                "\u{2066}"..."\u{2069}":
                text += "\\u" + String(scalar.value + 0x10000, radix: 16).dropFirst()
            default: text.unicodeScalars.append(scalar)
            }
        }
        return JSON(text: text + "\"")
    }
}
