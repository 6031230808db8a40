import CoreDomain

/// Reads a Project Gutenberg text as one poem, without the licence and the title page.
///
///     Title: Dusk
///     Author: John Clare
///
///     *** START OF THE PROJECT GUTENBERG EBOOK DUSK ***
///     The hedge is white
///     *** END OF THE PROJECT GUTENBERG EBOOK DUSK ***
enum GutenbergText {
    private static let creditOpenings = [
        "produced by", "e-text prepared by", "etext prepared by", "transcribed from",
    ]

    /// Returns `nil` if the text is not from Project Gutenberg.
    static func record(in lines: [String]) -> PoemDTO? {
        guard let start = lines.firstIndex(where: isStartMarker) else { return nil }

        let title = field("title", in: lines[..<start])
        let author = field("author", in: lines[..<start])

        // The marker may run over two lines.
        let fromMarkerEnd = lines[start...].drop { line in
            !line.isEmpty && !line.trimmed.hasSuffix("***")
        }
        let book = fromMarkerEnd.dropFirst().prefix { !isEndMarker($0) }
        let verses = withoutTitlePage(book.trimmed, title: title ?? "", author: author ?? "")
        return PoemDTO(title: title, author: author, lines: verses.dedented)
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
