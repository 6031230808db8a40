/// What a source gave, and what it could not give.
struct Harvest: Equatable, Sendable {
    var poems: [Poem] = []
    var skipped: [Skipped] = []

    mutating func add(_ other: Harvest) {
        poems += other.poems
        skipped += other.skipped
    }

    /// Adds a poem, or else the reason why it is none.
    mutating func add(from place: @autoclosure () -> String, _ poem: () throws(Poem.Flaw) -> Poem) {
        do { poems.append(try poem()) } catch { skipped.append(.flawed(place(), error)) }
    }
}

/// Something that was left out, and where it was: a file, a record in one, or a title.
enum Skipped: Equatable, Sendable {
    case flawed(String, Poem.Flaw)
    case unreadable(String, reason: String)
    /// A later sync may have better luck.
    case unfetched(String, reason: String)
}
