/// Tells the poems of a book from its title page, preface, notes and advertisements.
///
///     let selector = PoemSelector(contents: contents, titlePage: titlePage)
///     let poems = selector.poemIndices(in: pieces).map { pieces[$0] }
struct PoemSelector {
    /// A longer piece of prose among the verse is an essay.
    private static let mostLinesOfProsePoem = 60

    private let notesFinder: NotesFinder
    private let publishersPages: PublishersPages

    init(contents: Contents, titlePage: TitlePage) {
        notesFinder = NotesFinder(contents: contents)
        publishersPages = PublishersPages(contents: contents, titlePage: titlePage)
    }

    /// Returns the index of each piece that is a poem.
    func poemIndices(in pieces: [BookPiece]) -> [Int] {
        let outsideNotes = notesFinder.indicesOutsideNotes(in: pieces)
        let candidates = outsideNotes.drop { publishersPages.isFrontMatter(pieces[$0]) }
        let verse = candidates.filter { pieces[$0].paragraphs.isMostlyVerse }
        let isBookOfProsePoems = verse.count * 2 < candidates.count

        return candidates.filter { index in
            let piece = pieces[index]
            if piece.paragraphs.isMostlyVerse {
                return !publishersPages.isPrintersNote(piece)
            }
            guard piece.kind == .title, !isListOfPages(piece) else { return false }

            if piece.isNumbered || isBookOfProsePoems {
                return true
            }
            return looksLikeProsePoem(piece) && stands(index, among: verse)
        }
    }

    /// This is true of an index, whose lines end in page numbers: `The Kettle . . . . 12`.
    private func isListOfPages(_ piece: BookPiece) -> Bool {
        let entries = piece.paragraphs.filter(\.hasPageNumbers)
        return entries.lineCount * 2 > piece.paragraphs.lineCount
    }

    private func looksLikeProsePoem(_ piece: BookPiece) -> Bool {
        piece.title != nil && piece.paragraphs.lineCount <= Self.mostLinesOfProsePoem
    }

    /// Prose before the first verse is a foreword, and prose after the last is an advertisement.
    private func stands(_ index: Int, among verse: [Int]) -> Bool {
        guard let first = verse.first, let last = verse.last else { return false }
        return first < index && index < last
    }
}
