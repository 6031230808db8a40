/// Tells the poems of a book from its title page, preface, notes and advertisements.
struct PoemSelector {
    /// Before the first poem, fewer lines than this are a dedication or a motto.
    private static let shortestOpeningPoem = 4
    /// A longer piece that speaks of printing is a poem, and not the back of the title page.
    private static let longestImprint = 13
    /// A longer piece of prose among the verse is an essay.
    private static let longestProsePoem = 60

    let contents: Contents
    let titlePage: TitlePage

    /// Returns the index of each piece that is a poem.
    func poemIndices(in pieces: [BookPiece]) -> [Int] {
        let candidates = indicesOutsideNotes(in: pieces).drop { isFrontMatter(pieces[$0]) }
        let verse = candidates.filter { pieces[$0].paragraphs.isMostlyVerse }
        let isBookOfProsePoems = verse.count * 2 < candidates.count

        return candidates.filter { index in
            let piece = pieces[index]
            guard !piece.paragraphs.isMostlyVerse else { return !isImprint(piece) }
            guard piece.kind == .title, !isList(piece) else { return false }

            let isAmongVerse = index > verse.first ?? .max && index < verse.last ?? 0
            let isShort = piece.paragraphs.lineCount <= Self.longestProsePoem
            let isProsePoem = piece.title != nil && isAmongVerse && isShort
            return piece.isNumbered || isBookOfProsePoems || isProsePoem
        }
    }

    /// Notes have headings of their own, which repeat the poems' titles or numbers. They last until
    /// a new title stands above verse.
    private func indicesOutsideNotes(in pieces: [BookPiece]) -> [Int] {
        var indices: [Int] = []
        var seenKeys: Set<String> = []
        var notes: BookPiece?

        for (index, piece) in pieces.enumerated() {
            let isLate = index * 10 >= pieces.count * 9
            if piece.kind == .end, isLate {
                break
            }
            if piece.kind == .notes || piece.kind == .end {
                notes = piece
                continue
            }

            let isNewTitle = piece.title.map { seenKeys.insert($0.key).inserted } ?? false
            if let openNotes = notes, !indices.isEmpty {
                guard ends(openNotes, piece, isNewTitle: isNewTitle) else { continue }
            }
            notes = nil
            indices.append(index)
        }
        return indices
    }

    private func ends(_ notes: BookPiece, _ piece: BookPiece, isNewTitle: Bool) -> Bool {
        guard piece.paragraphs.isMostlyVerse else { return false }

        // An index is divided by single letters.
        let isLetter = piece.title?.key.count == 1 || notes.title?.key.hasPrefix("index") == true
        let isRepeat = piece.title != nil && !isNewTitle
        let leastGap = isRepeat ? notes.gap + 1 : notes.gap
        let ranksWithNotes = piece.gap >= leastGap || !piece.headingsAbove.isEmpty
        let isListed = piece.title.map { contents.lists($0.key) } ?? false
        return isLetter ? isNewTitle && isListed : ranksWithNotes || (isNewTitle && isListed)
    }

    private func isFrontMatter(_ piece: BookPiece) -> Bool {
        if piece.isNumbered {
            return false
        }
        if piece.kind == .preface {
            return !piece.paragraphs.isMostlyVerse
        }
        if let title = piece.title, contents.lists(title.key), !titlePage.isTitle(title) {
            return false
        }

        let stanzas = piece.paragraphs.filter { $0.lines.count > 1 && !isDisplayed($0) }
        let isDedication = piece.title?.key.split(separator: " ").first == "to"
        let isOnTitlePage = piece.title.map(titlePage.has) ?? true
        let fewestLines = isDedication || isOnTitlePage ? Self.shortestOpeningPoem : 1
        let isShort = stanzas.filter { !$0.isProse }.lineCount <= Self.longestImprint
        let paragraphs = piece.paragraphs + [piece.title?.paragraph].compactMap(\.self)
        let isImprint = isShort && paragraphs.contains(where: TitlePage.isImprint)
        return isImprint || stanzas.lineCount < fewestLines
    }

    /// A title page is set in capitals.
    private func isDisplayed(_ paragraph: BookParagraph) -> Bool {
        paragraph.lines.allSatisfy(BookLine.isInCapitals)
    }

    /// This is true of a last page that has only `Printed by R. Clark, Edinburgh`.
    private func isImprint(_ piece: BookPiece) -> Bool {
        let text = piece.paragraphs.filter { !$0.isOrnament }
        guard text.lineCount < Self.shortestOpeningPoem, !piece.isNumbered else { return false }
        let hasOwnTitle = piece.title.map { !titlePage.isTitle($0) } ?? false
        return text.isEmpty || !hasOwnTitle || text.contains(where: TitlePage.isImprint)
    }

    private func isList(_ piece: BookPiece) -> Bool {
        piece.paragraphs.filter(\.hasPageNumbers).lineCount * 2 > piece.paragraphs.lineCount
    }
}
