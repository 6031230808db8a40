/// What the user changes in the poems that an import found. The poems are numbered from 1.
///
///     // Leaves out the first poem, and makes the fourth a part of the third.
///     try SplitCorrections(skipped: [1], joined: [4]).applied(to: poems)
struct SplitCorrections: Equatable, Sendable {
    var skipped: Set<Int> = []
    /// Each of these goes on the end of the poem before it.
    var joined: Set<Int> = []

    func applied(to found: [Poem]) throws(PoetryError) -> [Poem] {
        guard self != SplitCorrections() else { return found }

        if let highest = skipped.union(joined).max(), highest > found.count {
            throw .noSuchFoundPoem(number: highest, count: found.count)
        }

        var groups: [[Poem]] = []
        for (number, poem) in zip(1..., found) where !skipped.contains(number) {
            if !joined.contains(number) {
                groups.append([poem])
            } else if groups.isEmpty {
                throw .nothingToJoin(number: number)
            } else {
                groups[groups.count - 1].append(poem)
            }
        }
        return try groups.map(Self.joining)
    }

    /// The titles of the later poems become the headings of parts.
    private static func joining(_ poems: [Poem]) throws(PoetryError) -> Poem {
        let first = poems[0]
        guard poems.count > 1 else { return first }

        var lines = first.lines
        for part in poems.dropFirst() {
            lines += part.goesByFirstLine ? [""] : ["", part.title, ""]
            lines += part.lines
        }

        do {
            var poem = try Poem(title: first.title, author: first.author, lines: lines)
            poem.place = first.place
            return poem
        } catch {
            throw .invalidPoem(error)
        }
    }
}
