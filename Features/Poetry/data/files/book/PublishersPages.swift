/// Recognises the pages that a publisher puts before the first poem and after the last.
struct PublishersPages {
    /// On those pages, fewer lines than this are a dedication, a motto or a printer's name.
    private static let fewestLinesOfPoem = 4
    /// A longer piece that speaks of printing is a poem, and not the back of the title page.
    private static let mostLinesOfImprint = 13

    let contents: Contents
    let titlePage: TitlePage

    /// Whether a piece that has no poem before it is a title page, a dedication or a preface.
    func isFrontMatter(_ piece: BookPiece) -> Bool {
        if piece.isNumbered {
            return false
        }
        if piece.kind == .preface {
            return !piece.paragraphs.isMostlyVerse
        }
        if let title = piece.title, contents.lists(title.key), !titlePage.isTitle(title) {
            return false
        }
        return isBackOfTitlePage(piece) || isTooShortToOpenTheBook(piece)
    }

    /// This is true of a last page that has only `Printed by R. Clark, Edinburgh`.
    func isPrintersNote(_ piece: BookPiece) -> Bool {
        let text = piece.paragraphs.filter { !$0.isOrnament }
        guard text.lineCount < Self.fewestLinesOfPoem, !piece.isNumbered else { return false }

        let hasOwnTitle = piece.title.map { !titlePage.isTitle($0) } ?? false
        let speaksOfPrinting = text.contains(where: TitlePage.isImprint)
        return text.isEmpty || !hasOwnTitle || speaksOfPrinting
    }

    /// This is true of `Copyright, 1916` with a few lines around it.
    private func isBackOfTitlePage(_ piece: BookPiece) -> Bool {
        let verse = stanzas(of: piece).filter { !$0.isProse }
        guard verse.lineCount <= Self.mostLinesOfImprint else { return false }

        if let title = piece.title, TitlePage.isImprint(title.paragraph) {
            return true
        }
        return piece.paragraphs.contains(where: TitlePage.isImprint)
    }

    /// Two lines under `TO MY MOTHER`, or under the book's own title, are no poem. Under any other
    /// title they are one.
    private func isTooShortToOpenTheBook(_ piece: BookPiece) -> Bool {
        let firstWord = piece.title?.key.split(separator: " ").first
        let isDedication = firstWord == "to"
        let isOnTitlePage = piece.title.map(titlePage.has) ?? true
        let lineCount = stanzas(of: piece).lineCount

        if isDedication || isOnTitlePage {
            return lineCount < Self.fewestLinesOfPoem
        }
        return lineCount == 0
    }

    /// A single line is no stanza, and neither are the capitals in which a title page is set.
    private func stanzas(of piece: BookPiece) -> [BookParagraph] {
        piece.paragraphs.filter { paragraph in
            paragraph.lines.count > 1 && !paragraph.lines.allSatisfy(BookLine.isInCapitals)
        }
    }
}
