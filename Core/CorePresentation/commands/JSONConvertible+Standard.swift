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
    /// Also escapes the codes that JSON allows but that a terminal would act on.
    public var json: JSON {
        JSON(text: "\"\(needsEscaping ? escaped : self)\"")
    }

    private var needsEscaping: Bool {
        let printableASCII: ClosedRange<UInt8> = 0x20...0x7E
        return utf8.contains { byte in
            !printableASCII.contains(byte) || byte == UInt8(ascii: "\"")
                || byte == UInt8(ascii: "\\")
        }
    }

    private var escaped: String {
        var text = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "\"", "\\":
                text += "\\\(scalar)"
            case "\n":
                text += "\\n"
            case _ where scalar.isControlCode:
                let digits = String(scalar.value, radix: 16)
                text += "\\u" + String(repeating: "0", count: 4 - digits.count) + digits
            default:
                text.unicodeScalars.append(scalar)
            }
        }
        return text
    }
}
