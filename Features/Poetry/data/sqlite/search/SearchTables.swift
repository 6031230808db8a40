import CoreDatabase

/// Writes a poem's folded text to the two full-text tables, inside the caller's transaction.
struct SearchTables {
    /// This ends each title in `headings`, so that the index alone can find a whole title. Folded
    /// text never contains it.
    static let endOfTitle = "¶"

    let connection: Connection

    /// A line feed is only a space to FTS5, so a phrase matches across lines, while `ExcerptFinder`
    /// can still count them.
    func add(_ poem: Poem, as number: Int) throws {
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

    func remove(_ number: Int) throws {
        try connection.execute("DELETE FROM headings WHERE rowid = \(number)")
        try connection.execute("DELETE FROM texts WHERE rowid = \(number)")
    }
}
