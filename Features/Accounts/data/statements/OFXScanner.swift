import CoreDomain

/// Yields OFX's tags with the text after each. It builds no tree, because banks close whichever tags they please.
struct OFXScanner: Sequence, IteratorProtocol {
    struct Tag {
        /// In upper case, with `/` before a closing one.
        let name: String
        let text: String
        let line: Int
    }

    private let bytes: [UInt8]
    private var position = 0
    private var line = 1

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
        _ = text()
    }

    mutating func next() -> Tag? {
        guard let (name, end) = tag() else { return nil }
        let line = line
        move(to: end)
        return Tag(
            name: String(decoding: bytes[name], as: UTF8.self).uppercased(),
            text: text(),
            line: line
        )
    }

    /// The tag that starts here, if one does. Any other `<` is text.
    private func tag() -> (name: Range<Int>, end: Int)? {
        guard position < bytes.count, bytes[position] == UInt8(ascii: "<") else { return nil }
        let near = bytes[(position + 1)...].prefix(300)
        let name = near.prefix {
            $0.isLetter || $0.isDigit || $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: ".")
        }
        let rest = near[name.endIndex...].prefix {
            $0 != UInt8(ascii: ">") && $0 != UInt8(ascii: "<")
        }
        guard name.count > 1, rest.endIndex < near.endIndex,
            near[rest.endIndex] == UInt8(ascii: ">"),
            rest.allSatisfy({ $0 <= 32 || $0 == UInt8(ascii: "/") })
                || rest.contains(UInt8(ascii: "\""))
        else { return nil }
        return (name.indices, rest.endIndex + 1)
    }

    private mutating func text() -> String {
        var text: [UInt8] = []
        while position < bytes.count, tag() == nil {
            if bytes[position] == UInt8(ascii: "<"), let inner = section("<![CDATA[", "]]>") {
                text += inner
            } else if bytes[position] == UInt8(ascii: "<"), section("<!--", "-->") != nil {
                continue
            } else if bytes[position] == UInt8(ascii: "&"), let character = entity() {
                text += character.utf8
            } else {
                if bytes[position] > 32 || !text.isEmpty { text.append(bytes[position]) }
                move(to: position + 1)
            }
        }
        while let last = text.last, last <= 32 { text.removeLast() }
        return String(decoding: text, as: UTF8.self)
    }

    private mutating func section(_ open: String, _ close: String) -> ArraySlice<UInt8>? {
        guard bytes[position...].starts(with: open.utf8) else { return nil }
        let start = position + open.utf8.count
        let end =
            (start..<bytes.count).first { bytes[$0...].starts(with: close.utf8) } ?? bytes.count
        move(to: Swift.min(bytes.count, end + close.utf8.count))
        return bytes[start..<end]
    }

    /// `nil` for a bare ampersand.
    private mutating func entity() -> String? {
        guard let end = bytes[position...].prefix(10).firstIndex(of: UInt8(ascii: ";")) else {
            return nil
        }
        let name = String(decoding: bytes[position + 1..<end], as: UTF8.self).lowercased()
        let code =
            name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        let numbered =
            name.hasPrefix("#") ? code.flatMap(Unicode.Scalar.init).map(String.init) : nil
        guard let character = numbered ?? Self.entities[name] else { return nil }
        move(to: end + 1)
        return character
    }

    private mutating func move(to end: Int) {
        line += bytes[position..<end].count { $0 == 10 }
        position = end
    }

    private static let entities = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ",
    ]
}
