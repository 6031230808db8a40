import CoreDomain

/// A Project Gutenberg text, which is taken as one poem without the licence around it.
enum GutenbergText {
    private static let credits = [
        "produced by", "e-text prepared by", "etext prepared by", "transcribed from",
    ]

    static func record(in lines: [String]) -> PoemDTO? {
        guard let start = lines.firstIndex(where: { isMarker($0, "START OF") }) else { return nil }
        let (title, author) = (
            field("title", in: lines[..<start]), field("author", in: lines[..<start])
        )
        // The marker may run over two lines.
        var body = lines[start...].drop { !$0.isEmpty && !$0.trimmed.hasSuffix("***") }.dropFirst()
            .prefix {
                !isMarker($0, "END OF")
                    && !($0.hasPrefix("End of") && $0.contains("Project Gutenberg"))
            }.trimmed
        let titlePage = Set(orderings(title: title ?? "", author: author ?? "").map(letters))
        while case let paragraph = body.prefix(while: { !$0.isEmpty }), !paragraph.isEmpty {
            let text = paragraph.joined(separator: " ")
            guard
                titlePage.contains(letters(text))
                    || credits.contains(where: text.trimmed.lowercased().hasPrefix)
            else { break }
            body = body.dropFirst(paragraph.count).trimmed
        }
        return PoemDTO(title: title, author: author, lines: body.dedented)
    }

    static func isMarker(_ line: String, _ words: String) -> Bool {
        line.hasPrefix("***") && line.uppercased().contains(words)
            && line.uppercased().contains("PROJECT GUTENBERG")
    }

    /// A long value goes on in indented lines.
    private static func field(_ label: String, in header: ArraySlice<String>) -> String? {
        let rest = header.drop { Byline.value(of: [label], in: $0) == nil }
        guard let value = rest.first.flatMap({ Byline.value(of: [label], in: $0) }) else {
            return nil
        }
        return ([value] + rest.dropFirst().prefix { $0.hasPrefix(" ") }).joined(separator: " ")
    }

    private static func orderings(title: String, author: String) -> [String] {
        [title, "by", author, "by" + author, title + "by" + author]
    }

    private static func letters(_ text: String) -> String { text.lowercased().filter(\.isLetter) }
}
