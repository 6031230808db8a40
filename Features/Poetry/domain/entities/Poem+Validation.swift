extension Poem {
    /// Why the library will not take something as a poem.
    enum ValidationError: Error {
        case noText, noAuthor, tooLong, lineTooLong, nameTooLong
    }

    /// This is room for Paradise Lost four times over.
    static let byteLimit = 2_000_000
    /// This is room for a prose poem that was saved as one line.
    static let lineByteLimit = 20_000
    /// A longer title or name is text that has landed in the wrong field.
    static let nameByteLimit = 1000

    /// At four bytes each, this many Unicode scalars still fit within `nameByteLimit`.
    private static let longestTitleFromFirstLine = 200
    /// This is stored and takes part in the id, so it is data and cannot be reworded.
    fileprivate static let placeholderTitle = "Untitled"

    /// Checks and tidies what a source gave. A poem without a title goes by its first line.
    init(title: String?, author: String?, lines: [String]) throws(ValidationError) {
        try Self.checkSizes(title: title, author: author, lines: lines)
        let verses = try Self.verses(in: lines)
        guard let author = Self.singleLine(author) else { throw .noAuthor }

        let title = Self.singleLine(title) ?? Self.title(fromFirstOf: verses)
        let text = verses.joined(separator: "\n")
        self.init(
            id: PoemID(title: title, author: author, text: text),
            title: title,
            author: author,
            text: text
        )
    }

    /// Checks and tidies a new title or poet as `init` would, and keeps the id.
    func corrected(by correction: PoemCorrection) throws(ValidationError) -> Poem {
        let checked = try Poem(
            title: correction.title ?? title,
            author: correction.author ?? author,
            lines: lines
        )

        var poem = self
        poem.title = checked.title
        poem.author = checked.author
        return poem
    }

    fileprivate static func checkSizes(
        title: String?,
        author: String?,
        lines: [String]
    ) throws(ValidationError) {
        let byteCount = lines.reduce(0) { sum, line in sum + line.utf8.count + 1 }
        guard byteCount <= byteLimit else { throw .tooLong }

        let longestName = max(title?.utf8.count ?? 0, author?.utf8.count ?? 0)
        guard longestName <= nameByteLimit else { throw .nameTooLong }
    }

    /// Returns the tidied lines, without blank ones at either end.
    private static func verses(in lines: [String]) throws(ValidationError) -> ArraySlice<String> {
        let tidyLines = lines.flatMap(tidied)
        guard let first = tidyLines.firstIndex(where: { !$0.isEmpty }),
            let last = tidyLines.lastIndex(where: { !$0.isEmpty })
        else { throw .noText }
        guard tidyLines.allSatisfy({ $0.utf8.count <= lineByteLimit }) else { throw .lineTooLong }
        return tidyLines[first...last]
    }

    private static func title(fromFirstOf verses: ArraySlice<String>) -> String {
        let firstLine = verses.first ?? ""
        let start = String(firstLine.unicodeScalars.prefix(longestTitleFromFirstLine))
        return singleLine(start) ?? placeholderTitle
    }

    /// Joins the words with single spaces. Returns `nil` if there are none.
    fileprivate static func singleLine(_ text: String?) -> String? {
        let words = tidied(text ?? "").flatMap { $0.split(whereSeparator: \.isWhitespace) }
        return words.isEmpty ? nil : words.joined(separator: " ")
    }

    /// Drops control codes and trailing spaces. A source may have put several lines in one.
    private static func tidied(_ line: String) -> [String] {
        // Most lines need no change, and looking at their bytes is quicker than rebuilding them.
        let isPrintableASCII = line.utf8.allSatisfy { byte in
            byte >= UInt8(ascii: " ") && byte <= UInt8(ascii: "~")
        }
        if isPrintableASCII, line.utf8.last != UInt8(ascii: " ") {
            return [line]
        }

        let parts = line.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return parts.map { part in
            var text = String(part)
            text.unicodeScalars.removeAll { scalar in
                scalar != "\t" && scalar.properties.generalCategory == .control
            }
            while text.last?.isWhitespace == true {
                text.removeLast()
            }
            return text
        }
    }
}

extension Book {
    /// Checks and tidies a book's names as a poem's are.
    init(checkingTitle title: String, author: String) throws(Poem.ValidationError) {
        try Poem.checkSizes(title: title, author: author, lines: [])
        guard let author = Poem.singleLine(author) else { throw .noAuthor }

        self.init(title: Poem.singleLine(title) ?? Poem.placeholderTitle, author: author)
    }
}
