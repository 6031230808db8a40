import CoreDomain

/// Decides whether a text file is a book, and gives each of its poems a place in that book.
struct BookFile {
    /// A title page has its title and its poet within this many lines.
    private static let linesOfTitlePage = 60
    /// The poet stands within this many paragraphs of the top.
    private static let paragraphsOfTitlePage = 4
    /// A plain text with no more numbered sections than this, and no titles, is a poem in parts.
    private static let mostPartsOfPoem = 20

    /// What to call the file in a message, and the book if it has no title.
    let name: String
    let request: ImportRequest

    /// Returns `nil` if the text is not a book, or the user wants it as one poem.
    func poems(in lines: [String], as format: TextFormat) -> PoemBatch? {
        guard request.split != .none, request.title == nil else { return nil }

        switch format {
        case .gutenberg(let text): return poems(in: text)
        case .plain: return poems(inPlainText: lines[...].trimmed)
        case .markdown, .fortune: return nil
        }
    }

    private func poems(in text: GutenbergText) -> PoemBatch? {
        let book = BookText(lines: text.body, header: text.header, rule: request.split)
        let isOnePoemWithNotes = book.records.count == 1 && !book.leftOut.isEmpty
        guard book.records.count > 1 || isOnePoemWithNotes else { return nil }
        return batch(of: book, header: text.header)
    }

    private func poems(inPlainText lines: ArraySlice<String>) -> PoemBatch? {
        let top = ParagraphReader.paragraphs(in: lines.prefix(Self.linesOfTitlePage))
        let titlePage = top.prefix(Self.paragraphsOfTitlePage)
        let topLines = titlePage.map(\.lines).joined(separator: [""])
        let opening = PlainText(request: request).record(in: Array(topLines)[...])

        // Verse straight under the first title shows that it is a poem's, and not the book's.
        let firstStanza = opening.lines.prefix { !$0.isEmpty }
        let opensWithVerse = firstStanza.count { !BookLine.isInCapitals($0) } > 1
        let byline = titlePage.compactMap { Byline.poet(in: TitleText.title(from: $0.text)) }.first
        let poet = opening.author ?? byline
        let header = PoemHeader(
            title: opensWithVerse ? nil : opening.title,
            author: poet.map(TitleText.name)
        )
        let book = BookText(lines: lines, header: header, rule: request.split)

        guard book.records.count > 1 else { return nil }
        guard request.split != .auto || isPlainlyABook(book, opensWithVerse: opensWithVerse) else {
            return nil
        }
        return batch(of: book, header: header)
    }

    /// One poem may have numbered parts, a refrain in capitals or a heading in its middle.
    private func isPlainlyABook(_ book: BookText, opensWithVerse: Bool) -> Bool {
        if book.hasContents || book.isAnthology || book.records.count > Self.mostPartsOfPoem {
            return true
        }
        if book.setsTitlesApart {
            return book.titledCount > (opensWithVerse ? 1 : 0)
        }
        return book.titledCount > (opensWithVerse ? 2 : 1)
    }

    private func batch(of book: BookText, header: PoemHeader) -> PoemBatch {
        let fileName = name.split(separator: "/").last?.prefix { $0 != "." }
        let title = header.title.map(TitleText.title) ?? String(fileName ?? "")
        let poet = request.author(replacingGuess: header.author)
        let bookAuthor = book.isAnthology ? BookText.variousPoets : poet

        var batch = PoemBatch(leftOut: book.leftOut)
        for (position, var record) in zip(1..., book.records) {
            let otherPoet =
                book.isAnthology ? request.author(replacingGuess: Poet.unknownName) : poet
            record.author = record.author ?? otherPoet
            record.book = BookPlaceDTO(title: title, author: bookAuthor ?? "", position: position)
            batch.append(from: "\(name), poem \(position)", record.toPoem)
        }
        return batch
    }
}
