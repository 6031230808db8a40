/// The poems that a source gave, and what it had to leave out.
struct PoemBatch: Equatable, Sendable {
    var poems: [Poem] = []
    var skipped: [SkippedItem] = []

    mutating func append(_ other: PoemBatch) {
        poems += other.poems
        skipped += other.skipped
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
}
