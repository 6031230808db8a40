import CoreDomain

/// Some lines of a poem that the user has kept, with a note.
struct Passage: Equatable, Identifiable, Sendable {
    /// This is several pages, and keeps a runaway paste out of the library.
    static let noteLimit = 10_000

    let id: Int
    let poem: PoemListing
    /// The lines are numbered from 1 as an edition numbers them, so stanza breaks do not count.
    let lineNumbers: ClosedRange<Int>
    /// These include any stanza break inside the passage, as an empty line.
    let lines: [String]
    /// The index of the first line among all the poem's lines, with its stanza breaks.
    let lineIndex: Int
    var note: String?

    /// The poem as a search for the first line would list it, so that it opens there.
    var poemAtFirstLine: PoemListing {
        var listing = poem
        let part = Excerpt.Part(text: lines.first ?? "", isMatch: true)
        listing.excerpt = Excerpt(lineIndex: lineIndex, parts: [part])
        return listing
    }

    /// A blank note is no note.
    static func checkedNote(_ note: String?) throws(PoetryError) -> String? {
        guard let note = note?.nonBlank else { return nil }
        guard note.count <= noteLimit else { throw .noteTooLong }
        return note
    }
}

/// A passage that has yet to be stored.
struct PassageDraft: Equatable, Sendable {
    let poem: PoemID
    let lineNumbers: ClosedRange<Int>
    let lines: [String]
    let lineIndex: Int
    let note: String?

    init(poem: Poem, lineNumbers: ClosedRange<Int>, note: String?) throws(PoetryError) {
        let indices = poem.verseIndices
        guard lineNumbers.lowerBound >= 1, lineNumbers.upperBound <= indices.count else {
            throw .linesOutOfRange(verseCount: indices.count)
        }

        self.poem = poem.id
        self.lineNumbers = lineNumbers
        self.note = try Passage.checkedNote(note)
        lineIndex = indices[lineNumbers.lowerBound - 1]
        lines = Array(poem.lines[lineIndex...indices[lineNumbers.upperBound - 1]])
    }
}
