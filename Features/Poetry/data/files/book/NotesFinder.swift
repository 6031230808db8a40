/// Finds the parts of a book that are notes, an index, or what follows `THE END`.
///
/// Notes have headings of their own, which repeat the poems' titles or numbers. So they last until
/// a new title stands above verse:
///
///     NOTES             the notes begin
///     THE KETTLE        a title that has been seen, so this is a note
///     SONGS OF THE SEA  a new title above verse, so the poems go on
struct NotesFinder {
    /// `THE END` closes the book only this far through it. Earlier, it closes a part.
    private static let earliestEndInPercent = 90

    let contents: Contents

    /// Returns the index of each piece that is not among the notes.
    func indicesOutsideNotes(in pieces: [BookPiece]) -> [Int] {
        var indices: [Int] = []
        var seenKeys: Set<String> = []
        var openNotes: BookPiece?

        for (index, piece) in pieces.enumerated() {
            let isLate = index * 100 >= pieces.count * Self.earliestEndInPercent
            if piece.kind == .end, isLate {
                break
            }
            if piece.kind == .notes || piece.kind == .end {
                openNotes = piece
                continue
            }

            let hasNewTitle = piece.title.map { seenKeys.insert($0.key).inserted } ?? false
            // A note at the very top, such as the transcriber's, has no notes under it.
            let isAtTop = indices.isEmpty
            if let openNotes, !isAtTop, !ends(openNotes, at: piece, hasNewTitle: hasNewTitle) {
                continue
            }
            openNotes = nil
            indices.append(index)
        }
        return indices
    }

    private func ends(_ notes: BookPiece, at piece: BookPiece, hasNewTitle: Bool) -> Bool {
        guard piece.paragraphs.isMostlyVerse else { return false }

        if let title = piece.title, hasNewTitle, contents.lists(title.key) {
            return true
        }
        if isPartOfIndex(piece, under: notes) {
            return false
        }
        let hasRepeatedTitle = piece.title != nil && !hasNewTitle
        return ranksWith(notes, piece, hasRepeatedTitle: hasRepeatedTitle)
    }

    /// An `INDEX OF FIRST LINES` looks like verse, and is divided by letters such as `A` and `B`.
    private func isPartOfIndex(_ piece: BookPiece, under notes: BookPiece) -> Bool {
        let isUnderLetter = piece.title?.key.count == 1
        let isUnderIndex = notes.title?.key.hasPrefix("index") == true
        return isUnderLetter || isUnderIndex
    }

    /// A heading with as many blank lines above it as `NOTES` has is not one of the notes. One
    /// that repeats a poem's title needs more.
    private func ranksWith(_ notes: BookPiece, _ piece: BookPiece, hasRepeatedTitle: Bool) -> Bool {
        let opensGroup = !piece.headingsAbove.isEmpty
        let leastGap = hasRepeatedTitle ? notes.gap + 1 : notes.gap
        return opensGroup || piece.gap >= leastGap
    }
}
