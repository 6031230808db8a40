import CoreDatabase

/// Keeps the two full-text tables in step with the poems, inside the caller's transaction.
struct SearchTables {
    /// This ends each title in `headings`, so that the index alone can find a whole title. Folded
    /// text never contains it.
    static let endOfTitle = "¶"

    let connection: Connection

    /// Indexes anew each poem that was added, renamed or removed since the last call.
    func catchUp(onProgress: (ProgressCount) throws -> Void = { _ in }) throws {
        let numbers: [Int] = try connection.values(
            "SELECT DISTINCT number FROM unindexed_poems ORDER BY number"
        )
        // All are deleted first, because FTS5 writes its index out whenever it turns to deleting.
        try connection.execute("DELETE FROM headings WHERE rowid IN unindexed_poems")
        try connection.execute("DELETE FROM texts WHERE rowid IN unindexed_poems")
        try connection.execute("DELETE FROM unindexed_poems")

        for (index, number) in numbers.enumerated() {
            try onProgress(ProgressCount(done: index, total: numbers.count))
            if let poem = try PoemRows.poems(where: "number = \(number)", in: connection).first {
                try add(poem, as: number)
            }
        }
    }

    /// A line feed is only a space to FTS5, so a phrase matches across lines, while `ExcerptFinder`
    /// can still count them.
    private func add(_ poem: Poem, as number: Int) throws {
        let title = SearchText.folded(poem.title)
        let author = SearchText.folded(poem.author)
        let heading = "\(title) \(Self.endOfTitle)"
        let verses = poem.lines.filter { !$0.isEmpty }
        let lines = verses.map { SearchText.folded($0) }.joined(separator: "\n")

        try connection.execute(
            "INSERT INTO headings (rowid, title, author) VALUES (\(number), \(heading), \(author))"
        )
        try connection.execute(
            """
            INSERT INTO texts (rowid, title, author, lines)
            VALUES (\(number), \(title), \(author), \(lines))
            """
        )
    }
}
