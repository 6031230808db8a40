/// The poems that a source gave, and what it had to leave out.
struct PoemBatch: Equatable, Sendable {
    var poems: [Poem] = []
    var skipped: [SkippedItem] = []
    /// The headings of the parts of a book that are not poems, such as its preface.
    var leftOut: [String] = []

    mutating func append(_ other: PoemBatch) {
        poems += other.poems
        skipped += other.skipped
        leftOut += other.leftOut
    }

    /// Adds a poem, or else notes why the text at `place` is not one.
    mutating func append(
        from place: @autoclosure () -> String,
        _ makePoem: () throws(Poem.ValidationError) -> Poem
    ) {
        do {
            poems.append(try makePoem())
        } catch {
            skipped.append(.invalid(place(), error))
        }
    }

    /// Returns any one poem that is short enough.
    func randomPoem(maxLines: Int?) -> Poem? {
        let limit = maxLines ?? .max
        return poems.filter { $0.lineCount <= limit }.randomElement()
    }

    /// Makes the user's corrections, and refuses a batch that cannot be what the user meant.
    func poemsToImport(for request: ImportRequest) throws(PoetryError) -> PoemBatch {
        guard !poems.isEmpty else { throw .nothingToImport(firstSkipped: skipped.first) }
        if request.title != nil, poems.count > 1 {
            throw .oneTitleForManyPoems(count: poems.count)
        }

        var batch = self
        batch.poems = try request.corrections.applied(to: poems)
        return batch
    }
}
