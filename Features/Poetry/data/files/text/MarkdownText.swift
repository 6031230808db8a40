import CoreDomain

/// Reads Markdown that holds one poem, or one under each heading.
///
///     # Poems
///     by John Clare
///
///     ## Dusk
///     The hedge is white
///
///     ## Dawn
///     The lane is long
struct MarkdownText {
    private static let headingLevels = 1...6
    private static let frontMatterFence = "---"
    /// A section this large is too long for a poem even without its marks, so it is not parsed.
    private static let sectionByteLimit = 2 * Poem.byteLimit

    let request: ImportRequest

    /// Whether the text starts with a heading or with front matter.
    static func looksLikeMarkdown(_ lines: [String]) -> Bool {
        guard let first = lines.first(where: { !$0.isEmpty }) else { return false }
        return headingLevel(of: first) != nil || first.trimmed == frontMatterFence
    }

    func records(in text: [String]) -> [PoemDTO] {
        var lines = text[...].trimmed
        let frontMatter = takeFrontMatter(from: &lines)
        var sections = sections(of: lines)

        // The heading of a collection has no verse, but may name the poet of all that follow.
        var collectionPoet: String?
        if sections.count > 1 {
            let opening = record(
                in: sections[0],
                fallbackTitle: frontMatter.title,
                mayGuessPoet: true
            )
            if opening.lines.isEmpty {
                collectionPoet = opening.author
                sections.removeFirst()
            }
        }

        return sections.map { section in
            var record = record(
                in: section,
                fallbackTitle: frontMatter.title,
                mayGuessPoet: collectionPoet == nil
            )
            let poetInText = record.author ?? collectionPoet
            record.author = frontMatter.author ?? poetInText
            return record
        }
    }

    private func record(
        in section: ArraySlice<String>,
        fallbackTitle: String?,
        mayGuessPoet: Bool
    ) -> PoemDTO {
        let byteCount = section.reduce(0) { sum, line in sum + line.utf8.count }
        guard byteCount <= Self.sectionByteLimit else { return PoemDTO(lines: Array(section)) }

        let withoutCodeFences = section.filter { !$0.hasPrefix("```") }
        var body = withoutCodeFences.map(MarkdownLine.plain)[...]
        let hasHeading = section.first.flatMap(Self.headingLevel) != nil
        let title = hasHeading ? body.popFirst() : fallbackTitle

        let plainText = PlainText(request: request)
        if let title, let exported = plainText.exportedRecord(in: [title] + body.trimmed) {
            return exported
        }
        return plainText.record(in: body, knownTitle: title, mayGuessPoet: mayGuessPoet)
    }

    private func sections(of lines: ArraySlice<String>) -> [ArraySlice<String>] {
        let boundaries = [lines.startIndex] + poemStarts(in: lines) + [lines.endIndex]
        let sections = zip(boundaries, boundaries.dropFirst()).map { start, end in
            lines[start..<end].trimmed
        }
        return sections.filter { !$0.isEmpty }
    }

    /// Poems start at the highest level of heading that is used twice, unless those headings only
    /// number the parts of one poem.
    private func poemStarts(in lines: ArraySlice<String>) -> [Int] {
        var indicesByLevel: [Int: [Int]] = [:]
        for index in lines.indices {
            if let level = Self.headingLevel(of: lines[index]) {
                indicesByLevel[level, default: []].append(index)
            }
        }

        for level in Self.headingLevels {
            guard let starts = indicesByLevel[level], starts.count > 1 else { continue }

            let areParts = level > 1 && starts.allSatisfy { numbersAPart(lines[$0]) }
            return areParts ? [] : starts
        }
        return []
    }

    /// This is true of `## II`, `## 3.` and `## Canto the First`.
    private func numbersAPart(_ line: String) -> Bool {
        let heading = MarkdownLine.plain(line)
        let firstWord = heading.split(separator: " ").first ?? ""
        let isNumeral = heading.allSatisfy { character in
            character.isNumber || "IVXLC.".contains(character)
        }
        return isNumeral || ["part", "canto", "book"].contains(firstWord.lowercased())
    }

    private static func headingLevel(of line: String) -> Int? {
        let level = line.prefix { $0 == "#" }.count
        guard headingLevels.contains(level), line.dropFirst(level).hasPrefix(" ") else {
            return nil
        }
        return level
    }

    /// Takes fields such as `title: "Dusk"` from between two lines of `---`.
    private func takeFrontMatter(from lines: inout ArraySlice<String>) -> PoemHeader {
        guard lines.first?.trimmed == Self.frontMatterFence,
            let end = lines.dropFirst().firstIndex(where: { $0.trimmed == Self.frontMatterFence })
        else { return PoemHeader() }

        let fields = lines[..<end]
        lines = lines[(end + 1)...].trimmed
        return PoemHeader(
            title: value(labelled: ["title"], in: fields),
            author: value(labelled: ["author", "poet"], in: fields)
        )
    }

    private func value(labelled labels: [String], in fields: ArraySlice<String>) -> String? {
        let values = fields.compactMap { Byline.value(labelled: labels, in: $0) }
        guard let value = values.first else { return nil }

        let opensWithQuote = value.first == "\"" || value.first == "'"
        let isQuoted = opensWithQuote && value.count > 1 && value.first == value.last
        return isQuoted ? String(value.dropFirst().dropLast()) : value
    }
}
