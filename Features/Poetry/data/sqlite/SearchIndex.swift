import CoreDatabase
import CoreDomain

/// Full-text search over the poems, inside one transaction.
struct SearchIndex {
    /// Ends each title in `headings`, so that the index alone can find a whole title. Folded text never has it.
    private static let end = "¶"
    /// How many of the poems that have every word are checked for the words as a phrase, which is the slow part.
    private static let rankedCount = 4000

    let connection: Connection

    init(_ connection: Connection) { self.connection = connection }

    /// A line feed is only a space to FTS5, so phrases match across lines, while `ExcerptFinder` can count them.
    func add(_ poem: Poem, as number: Int) throws {
        let (title, author) = (SearchText.folded(poem.title), SearchText.folded(poem.author))
        let lines = poem.lines.filter { !$0.isEmpty }.map { SearchText.folded($0) }.joined(
            separator: "\n"
        )
        let heading = "\(title) \(Self.end)"
        try connection.execute(
            "INSERT INTO headings (rowid, title, author) VALUES (\(number), \(heading), \(author))"
        )
        try connection.execute(
            "INSERT INTO texts (rowid, title, author, lines) VALUES (\(number), \(title), \(author), \(lines))"
        )
    }

    func remove(_ number: Int) throws {
        try connection.execute("DELETE FROM headings WHERE rowid = \(number)")
        try connection.execute("DELETE FROM texts WHERE rowid = \(number)")
    }

    /// Asks for better matches first and stops at the limit. Ranking every match would be too slow for one letter.
    func search(_ query: SearchQuery, where scope: SQL?, _ request: PageRequest) throws
        -> [PoemListing]
    {
        guard
            let phrase = SearchText.phrase(
                query.terms.joined(separator: " "),
                asPrefix: query.endsInPrefix
            )
        else {
            return []
        }
        let everyTerm = query.terms.enumerated()
            .compactMap {
                SearchText.phrase($1, asPrefix: query.endsInPrefix && $0 == query.terms.count - 1)
            }
            .joined(separator: " ")
        let title = SearchText.folded(query.terms.joined(separator: " "))
        // The plus keeps SQLite from running the search anew for each poem of the scope.
        let inScope: SQL =
            scope.map { "+rowid IN (SELECT number FROM poems WHERE \(sql: $0))" } ?? "TRUE"
        let limit = request.skipped + request.limit
        var (numbers, seen) = ([Int](), Set<Int>())
        func take(_ match: String, from table: SQL, upTo last: () throws -> Int? = { nil }) throws {
            guard numbers.count < limit else { return }
            let found: [Int] = try connection.values(
                """
                SELECT rowid FROM \(sql: table) (\(match))
                WHERE \(sql: inScope) AND rowid <= \(try last() ?? .max) LIMIT \(limit)
                """
            )
            numbers += found.filter { seen.insert($0).inserted }
        }
        // Each keystroke reads much the same part of the index.
        try connection.execute("PRAGMA cache_size = -16000")
        try take("title: ^\"\(title) \(Self.end)\"", from: "headings")
        try take(everyTerm, from: "headings")
        if phrase != everyTerm {
            try take(phrase, from: "texts") {
                try connection.value(
                    "SELECT rowid FROM texts (\(everyTerm)) WHERE \(sql: inScope) LIMIT 1 OFFSET \(Self.rankedCount - 1)"
                )
            }
        }
        try take(everyTerm, from: "texts")
        let finder = ExcerptFinder(query)
        return try numbers.prefix(limit).dropFirst(request.skipped).compactMap {
            try listing($0, finder)
        }
    }

    private func listing(_ number: Int, _ finder: ExcerptFinder) throws -> PoemListing? {
        try connection.first(
            """
            SELECT \(sql: PoemRecord.columns), text, lines FROM poems JOIN texts ON texts.rowid = number
            WHERE number = \(number)
            """
        ) { row in
            var listing = try PoemRecord(row).listing
            listing.excerpt = finder.excerpt(of: try row["text"], folded: try row["lines"])
            return listing
        }
    }
}
