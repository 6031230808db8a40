import CoreDomain

/// Finds the poet of each poem in an anthology.
///
///     IDA MARSH (1850-1920)    DUSK               DUSK               Dusk. [Ida Marsh]
///                              By Ida Marsh
///     DUSK                                        The day is done
///                              The day is done         IDA MARSH.
///
/// A name in one poem may be a dedication or a place. It counts only where most poems have one.
struct AnthologyCredits {
    /// A poem, with its poet's name taken out of its text.
    struct Credited {
        var title: String?
        var poet: String?
        var piece: BookPiece
    }

    /// The poet that the book as a whole is by, if it names one.
    let bookPoet: String?

    func credit(_ pieces: [BookPiece]) -> [Credited] {
        let uncredited = pieces.map { Credited(title: $0.title?.words, piece: $0) }
        for takePoet in [takeSignature, takeByline, takeNameInTitle] {
            let credited = uncredited.map(takePoet)
            if isAnthology(credited) {
                return credited
            }
        }

        let grouped = creditingGroups(in: uncredited)
        return isAnthology(grouped) ? grouped : uncredited
    }

    private func isAnthology(_ poems: [Credited]) -> Bool {
        let poets = poems.compactMap(\.poet)
        return poets.count * 2 > poems.count && (bookPoet == nil || Set(poets).count > 1)
    }

    private func takeSignature(from poem: Credited) -> Credited {
        var poem = poem
        let text = poem.piece.paragraphs
        guard let index = text.lastIndex(where: { !$0.isOrnament }),
            let line = text[index].lines.last
        else { return poem }

        let signature = Byline.signature(in: line.filter { $0 != "_" })
        let standsAlone = text[index].lines.count == 1 && index > 0
        let isFarIn = BookLine.indentation(of: line) > text[index].indentation
        guard signature != nil || standsAlone || isFarIn,
            let poet = Self.name(in: signature ?? line)
        else { return poem }

        let verse = BookParagraph(lines: text[index].lines.dropLast(), gap: text[index].gap)
        poem.piece.paragraphs[index...] = verse.lines.isEmpty ? [] : [verse]
        poem.poet = poet
        return poem
    }

    private func takeByline(from poem: Credited) -> Credited {
        var poem = poem
        if let title = poem.piece.title?.paragraph, title.lines.count == 2,
            let poet = title.lines.last.flatMap(Self.poet)
        {
            poem.title = BookHeading(BookParagraph(lines: title.lines.prefix(1), gap: 0)).words
            poem.poet = poet
        } else if let first = poem.piece.paragraphs.first, first.lines.count == 1,
            let poet = Self.poet(inByline: first.firstLine)
        {
            poem.piece.paragraphs.removeFirst()
            poem.poet = poet
        }
        return poem
    }

    private func takeNameInTitle(from poem: Credited) -> Credited {
        var poem = poem
        guard let title = poem.title else { return poem }

        if let bracket = title.lastIndex(of: "["), title.hasSuffix("]") {
            poem.poet = Self.name(in: String(title[bracket...].dropFirst().dropLast()))
            poem.title = poem.poet == nil ? title : title[..<bracket].trimmed
        } else if let both = Byline.titleAndPoet(in: title) {
            poem.poet = both.author
            poem.title = both.title
        }
        return poem
    }

    /// In one poet's book, `SEA PIECES` above a title would pass for a name, so it needs dates.
    private func creditingGroups(in poems: [Credited]) -> [Credited] {
        var poet: String?
        return poems.map { poem in
            for heading in poem.piece.headingsAbove where heading.kind == .title {
                if bookPoet == nil || heading.hasLifeDates, let name = Self.name(in: heading.words)
                {
                    poet = name
                }
            }
            return Credited(title: poem.title, poet: poet, piece: poem.piece)
        }
    }

    private static func poet(inByline line: String) -> String? {
        let text = line.filter { $0 != "_" }.trimmed
        let hasBy = text.lowercased().hasPrefix("by ")
        return name(in: hasBy ? String(text.dropFirst("by ".count)) : text)
    }

    /// Turns `IDA MARSH. [1850-1920]` into `Ida Marsh`.
    private static func name(in text: String) -> String? {
        let beforeDates = text.prefix { !$0.isNumber && !"([".contains($0) }
        let name = TitleText.title(from: String(beforeDates))
        return PoetName.isName(name) ? name : nil
    }
}
