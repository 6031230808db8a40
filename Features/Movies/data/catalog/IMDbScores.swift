import CoreDatabase

/// Gathers IMDb's ratings and applies them in one statement, inside one transaction.
///
/// A statement for each film would copy a page to SQLite's statement journal every time.
struct IMDbScores {
    private let connection: Connection

    init(_ connection: Connection) throws {
        self.connection = connection
        try connection.execute(
            """
            CREATE TEMP TABLE scores (imdb TEXT PRIMARY KEY, score REAL, votes INTEGER)
            WITHOUT ROWID
            """
        )
    }

    /// Keeps a row of `title.ratings.tsv`, or throws the reason to skip it.
    func add(_ row: Fields) throws {
        guard let score = row.score else {
            throw SkippedRow.Reason.unreadable(.rating, value: row.text(.score))
        }
        guard let votes = row.votes else {
            throw SkippedRow.Reason.unreadable(.votes, value: row.text(.votes))
        }
        let statement = try connection.prepare("REPLACE INTO scores VALUES (?, ?, ?)")
        try statement.execute(row.text(.imdb), score, votes)
    }

    /// Returns the number of films that got a rating. `change` is an id from `FactChanges`.
    func apply(as change: Int) throws -> Int {
        try FactChanges(connection).keepIMDbFacts(
            ofFilms: """
                SELECT id FROM movies CROSS JOIN scores USING (imdb)
                WHERE \(sql: .isFromEarlierWrite)
                    AND (movies.score IS NOT scores.score OR movies.votes IS NOT scores.votes)
                """,
            for: change
        )
        let ratedCount = try connection.execute(
            """
            UPDATE movies SET score = scores.score, votes = scores.votes
            FROM scores WHERE scores.imdb = movies.imdb
            """
        )
        try connection.execute("DROP TABLE scores")
        return ratedCount
    }
}
