struct Poem: Equatable, Sendable {
    let id: PoemID
    let title: String
    let author: String
    /// The lines with line feeds between. An empty line parts two stanzas.
    let text: String
    var isFavorite = false

    var lines: [String] {
        text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map {
            String(Substring($0))
        }
    }

    /// Stanza breaks count, because they take room on a screen.
    var lineCount: Int { text.utf8.count { $0 == UInt8(ascii: "\n") } + 1 }
}

extension Poem {
    /// Why something is not a poem that the library will take.
    enum Flaw: Error {
        case noText, noAuthor, tooLong, lineTooLong, nameTooLong
    }

    static let byteLimit = 2_000_000
    static let lineByteLimit = 20_000
    static let nameByteLimit = 1000

    /// Tidies what a source gave. A poem without a title goes by its first line, as in any anthology.
    init(title: String?, author: String?, lines: [String]) throws(Flaw) {
        guard lines.reduce(0, { $0 + $1.utf8.count + 1 }) <= Self.byteLimit else { throw .tooLong }
        guard [title, author].allSatisfy({ $0?.utf8.count ?? 0 <= Self.nameByteLimit }) else {
            throw .nameTooLong
        }
        let tidied = lines.flatMap(Self.tidied)
        guard let first = tidied.firstIndex(where: { !$0.isEmpty }),
            let last = tidied.lastIndex(where: { !$0.isEmpty })
        else { throw .noText }
        guard tidied.allSatisfy({ $0.utf8.count <= Self.lineByteLimit }) else { throw .lineTooLong }
        guard let author = Self.name(author) else { throw .noAuthor }
        let title =
            Self.name(title) ?? Self.name(String(tidied[first].unicodeScalars.prefix(200)))
            ?? "Untitled"
        let text = tidied[first...last].joined(separator: "\n")
        self.init(
            id: PoemID(title: title, author: author, text: text),
            title: title,
            author: author,
            text: text
        )
    }

    private static func name(_ text: String?) -> String? {
        let words = tidied(text ?? "").flatMap { $0.split(whereSeparator: \.isWhitespace) }
        return words.isEmpty ? nil : words.joined(separator: " ")
    }

    /// Without control codes or spaces at the end. A source may have put several lines in one.
    private static func tidied(_ line: String) -> [String] {
        if line.utf8.allSatisfy({ (0x20..<0x7F).contains($0) }), line.utf8.last != 0x20 {
            return [line]
        }
        return line.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
            part in
            var text = String(part)
            text.unicodeScalars.removeAll {
                $0 != "\t" && $0.properties.generalCategory == .control
            }
            while text.last?.isWhitespace == true { text.removeLast() }
            return text
        }
    }
}
