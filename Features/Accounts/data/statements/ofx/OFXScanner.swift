/// Yields the tags of an OFX file, each with the text that follows it.
///
///     <TRNAMT>-4.20<NAME>Salt & Pepper</NAME>   TRNAMT "-4.20", NAME "Salt & Pepper", /NAME ""
///
/// It builds no tree, because banks close only some of their tags.
struct OFXScanner: Sequence, IteratorProtocol {
    /// One opening or closing tag.
    struct Tag {
        /// In upper case, with `/` before a closing tag.
        let name: String
        let text: String
        let line: Int
    }

    /// Where the parts of a tag are in the file.
    private struct TagPosition {
        let name: Range<Int>
        let end: Int
    }

    /// A `<` with no `>` in this many bytes is text. It leaves room for XML's attributes.
    private static let longestTag = 300
    /// The length of `&#x10FFFF;`.
    private static let longestEntity = 10
    private static let namedEntities = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ",
    ]

    private let bytes: [UInt8]
    private var position = 0
    private var line = 1

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
        // The header before the first tag holds nothing that an import needs.
        _ = scanText()
    }

    mutating func next() -> Tag? {
        guard let tag = tagHere() else { return nil }

        let name = String(decoding: bytes[tag.name], as: UTF8.self).uppercased()
        let lineOfTag = line
        advance(to: tag.end)
        return Tag(name: name, text: scanText(), line: lineOfTag)
    }

    /// The tag that starts here, if one does. The `<` in `Salt < Pepper` is text.
    private func tagHere() -> TagPosition? {
        guard position < bytes.count, bytes[position] == ASCII.lessThan else { return nil }

        let ahead = bytes[(position + 1)...].prefix(Self.longestTag)
        let name = ahead.prefix { byte in
            byte.isLetter || byte.isDigit || byte == ASCII.slash || byte == ASCII.point
        }
        let afterName = ahead[name.endIndex...].prefix { byte in
            byte != ASCII.greaterThan && byte != ASCII.lessThan
        }
        let end = afterName.endIndex
        guard name.count > 1, end < ahead.endIndex, ahead[end] == ASCII.greaterThan else {
            return nil
        }

        let isBare = afterName.allSatisfy { byte in byte.isSpaceOrControl || byte == ASCII.slash }
        let hasAttributes = afterName.contains(ASCII.quote)
        return isBare || hasAttributes ? TagPosition(name: name.indices, end: end + 1) : nil
    }

    /// The text up to the next tag, without comments and without blanks at either end.
    private mutating func scanText() -> String {
        var text: [UInt8] = []
        while position < bytes.count, tagHere() == nil {
            let byte = bytes[position]
            if byte == ASCII.lessThan, let literal = scanBlock(from: "<![CDATA[", to: "]]>") {
                text += literal
            } else if byte == ASCII.lessThan, scanBlock(from: "<!--", to: "-->") != nil {
                continue
            } else if byte == ASCII.ampersand, let character = scanEntity() {
                text += character.utf8
            } else {
                if !byte.isSpaceOrControl || !text.isEmpty {
                    text.append(byte)
                }
                advance(to: position + 1)
            }
        }
        while text.last?.isSpaceOrControl == true {
            text.removeLast()
        }
        return String(decoding: text, as: UTF8.self)
    }

    /// The bytes between two marks, if the first starts here. An open block runs to the end.
    private mutating func scanBlock(from opening: String, to closing: String) -> ArraySlice<UInt8>?
    {
        guard bytes[position...].starts(with: opening.utf8) else { return nil }

        let start = position + opening.utf8.count
        let closingIndex = (start..<bytes.count).first { bytes[$0...].starts(with: closing.utf8) }
        let end = closingIndex ?? bytes.count
        advance(to: Swift.min(bytes.count, end + closing.utf8.count))
        return bytes[start..<end]
    }

    /// The character for `&amp;`, `&#233;` or `&#xE9;`, or `nil` for a bare ampersand.
    private mutating func scanEntity() -> String? {
        let ahead = bytes[position...].prefix(Self.longestEntity)
        guard let end = ahead.firstIndex(of: ASCII.semicolon) else { return nil }

        let name = String(decoding: bytes[position + 1..<end], as: UTF8.self).lowercased()
        guard let character = Self.character(forEntity: name) else { return nil }
        advance(to: end + 1)
        return character
    }

    private static func character(forEntity name: String) -> String? {
        guard name.hasPrefix("#") else { return namedEntities[name] }

        let isHexadecimal = name.hasPrefix("#x")
        let code = isHexadecimal ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        return code.flatMap(Unicode.Scalar.init).map(String.init)
    }

    private mutating func advance(to end: Int) {
        line += bytes[position..<end].count { $0 == ASCII.lineFeed }
        position = end
    }
}
