import CoreDomain

/// Markdown: one poem, or one under each heading.
enum MarkdownText {
    static func starts(_ lines: [String]) -> Bool {
        lines.first { !$0.isEmpty }.map { level(of: $0) != nil || $0.trimmed == "---" } ?? false
    }

    static func records(in text: [String], request: ImportRequest) -> [PoemDTO] {
        var lines = text[...].trimmed
        let front = takeFrontMatter(from: &lines)
        let starts = poemStarts(in: lines)
        let sections = zip([lines.startIndex] + starts, starts + [lines.endIndex]).map {
            lines[$0..<$1].trimmed
        }
        func record(in section: ArraySlice<String>, mayGuess: Bool) -> PoemDTO {
            // Far too long for a poem even without its marks, so not worth the time to parse.
            guard section.reduce(0, { $0 + $1.utf8.count }) <= 2 * Poem.byteLimit else {
                return PoemDTO(lines: Array(section))
            }
            let hasHeading = section.first.flatMap(level) != nil
            let body = section.filter { !$0.hasPrefix("```") }.map(MarkdownLine.plain).dropFirst(
                hasHeading ? 1 : 0
            )
            let title = hasHeading ? section.first.map(MarkdownLine.plain) : front.title
            let exported = title.flatMap {
                PlainText.exported([$0] + body.trimmed, request: request)
            }
            return exported
                ?? PlainText.record(in: body, title: title, mayGuess: mayGuess, request: request)
        }
        let filled = sections.filter { !$0.isEmpty }
        // The heading of a collection has no lines of its own, but may name the poet of all that follow.
        let first = filled.count > 1 ? record(in: filled[0], mayGuess: true) : nil
        let cover = first?.lines.isEmpty == true ? first : nil
        var records = filled.dropFirst(cover == nil ? 0 : 1).map {
            record(in: $0, mayGuess: cover?.author == nil)
        }
        for index in records.indices {
            records[index].author = front.author ?? records[index].author ?? cover?.author
        }
        return records
    }

    /// Poems start at the highest level of heading that is used twice, unless it only numbers the parts of one poem.
    private static func poemStarts(in lines: ArraySlice<String>) -> [Int] {
        let headings = lines.indices.compactMap { index in
            level(of: lines[index]).map { (index: index, level: $0) }
        }
        for level in 1...6 {
            let starts = headings.filter { $0.level == level }.map(\.index)
            guard starts.count > 1 else { continue }
            return level > 1 && starts.allSatisfy { numbersAPart(MarkdownLine.plain(lines[$0])) }
                ? [] : starts
        }
        return []
    }

    private static func numbersAPart(_ heading: String) -> Bool {
        let first = heading.split(separator: " ").first ?? ""
        return ["part", "canto", "book"].contains(first.lowercased())
            || heading.allSatisfy { $0.isNumber || "IVXLC.".contains($0) }
    }

    private static func level(of line: String) -> Int? {
        let marks = line.prefix { $0 == "#" }.count
        return (1...6).contains(marks) && line.dropFirst(marks).hasPrefix(" ") ? marks : nil
    }

    private static func takeFrontMatter(from lines: inout ArraySlice<String>) -> (
        title: String?, author: String?
    ) {
        guard lines.first?.trimmed == "---",
            let end = lines.dropFirst().firstIndex(where: { $0.trimmed == "---" })
        else { return (nil, nil) }
        let fields = lines[..<end]
        lines = lines[(end + 1)...].trimmed
        func field(_ labels: [String]) -> String? {
            guard let value = fields.compactMap({ Byline.value(of: labels, in: $0) }).first else {
                return nil
            }
            let isQuoted =
                value.count > 1 && value.first == value.last && "\"'".contains(value.prefix(1))
            return isQuoted ? String(value.dropFirst().dropLast()) : value
        }
        return (field(["title"]), field(["author", "poet"]))
    }
}
