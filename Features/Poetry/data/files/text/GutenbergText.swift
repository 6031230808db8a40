import CoreDomain

/// Takes a Project Gutenberg text out of its licence, and reads its title and poet.
///
///     Title: Dusk
///     Author: John Clare
///
///     *** START OF THE PROJECT GUTENBERG EBOOK DUSK ***
///     The hedge is white
///     *** END OF THE PROJECT GUTENBERG EBOOK DUSK ***
struct GutenbergText {
    private static let creditOpenings = [
        "produced by", "e-text prepared by", "etext prepared by", "transcribed from",
    ]

    let header: PoemHeader
    /// The lines between the two markers.
    let body: ArraySlice<String>

    /// Fails if the text is not from Project Gutenberg.
    init?(_ lines: [String]) {
        guard let start = lines.firstIndex(where: Self.isStartMarker) else { return nil }

        let top = lines[..<start]
        let announced = Self.announcedHeader(in: top)
        header = PoemHeader(
            title: Self.field("title", in: top) ?? announced?.title,
            author: Self.field("author", in: top) ?? announced?.author
        )

        // The marker may run over two lines.
        let fromMarkerEnd = lines[start...].drop { line in
            !line.isEmpty && !line.trimmed.hasSuffix("***")
        }
        body = fromMarkerEnd.dropFirst().prefix { !Self.isEndMarker($0) }.trimmed
    }

    /// The whole text as one poem, without its title page.
    var wholeRecord: PoemDTO {
        let verses = Self.withoutTitlePage(
            body,
            title: header.title ?? "",
            author: header.author ?? ""
        )
        return PoemDTO(title: header.title, author: header.author, lines: verses.dedented)
    }

    static func isStartMarker(_ line: String) -> Bool {
        isMarker(line, saying: "START OF")
    }

    /// Older books also close with a line such as `End of Project Gutenberg's Dusk`.
    private static func isEndMarker(_ line: String) -> Bool {
        let isClosingLine = line.hasPrefix("End of") && line.contains("Project Gutenberg")
        return isClosingLine || isMarker(line, saying: "END OF")
    }

    private static func isMarker(_ line: String, saying words: String) -> Bool {
        guard line.hasPrefix("***") else { return false }

        let capitals = line.uppercased()
        return capitals.contains(words) && capitals.contains("PROJECT GUTENBERG")
    }

    /// Drops the opening paragraphs that credit a transcriber or repeat the title and the poet.
    private static func withoutTitlePage(
        _ book: ArraySlice<String>,
        title: String,
        author: String
    ) -> ArraySlice<String> {
        let repetitions = [title, "by", author, "by" + author, title + "by" + author].map(letters)

        var rest = book
        while !rest.isEmpty {
            let paragraph = rest.prefix { !$0.isEmpty }
            let text = paragraph.joined(separator: " ").trimmed.lowercased()
            let isCredit = creditOpenings.contains(where: text.hasPrefix)
            guard isCredit || repetitions.contains(letters(in: text)) else { break }

            rest = rest.dropFirst(paragraph.count).trimmed
        }
        return rest
    }

    /// Reads the first line: `The Project Gutenberg EBook of Dusk, by John Clare`.
    private static func announcedHeader(in top: ArraySlice<String>) -> PoemHeader? {
        guard let line = top.trimmed.first, line.contains("Project Gutenberg"),
            let opening = line.firstRange(of: " of ")
        else { return nil }
        return Byline.titleAndPoet(in: String(line[opening.upperBound...]))
    }

    /// A long value goes on in indented lines.
    private static func field(_ label: String, in header: ArraySlice<String>) -> String? {
        for index in header.indices {
            guard let value = Byline.value(labelled: [label], in: header[index]) else { continue }

            let continuation = header[(index + 1)...].prefix { $0.hasPrefix(" ") }
            return ([value] + continuation).joined(separator: " ")
        }
        return nil
    }

    private static func letters(in text: String) -> String {
        text.lowercased().filter(\.isLetter)
    }
}
