import CoreDatabase

/// Gathers IMDb's ratings and applies them in one statement, inside one transaction. A statement for each film
/// would copy a page to SQLite's statement journal every time.
struct IMDbScores {
    private let connection: Connection

    init(_ connection: Connection) throws {
        self.connection = connection
        try connection.execute(
            "CREATE TEMP TABLE scores (imdb TEXT PRIMARY KEY, score REAL, votes INTEGER) WITHOUT ROWID"
        )
    }

    func add(_ score: Double, votes: Int, ofIMDb imdb: String) throws {
        try connection.prepare("REPLACE INTO scores VALUES (?, ?, ?)").execute(imdb, score, votes)
    }

    /// Returns the number of films that got a rating.
    func apply() throws -> Int {
        let rated = try connection.execute(
            """
            UPDATE movies SET (score, votes) = (SELECT score, votes FROM scores WHERE imdb = movies.imdb)
            WHERE imdb IN (SELECT imdb FROM scores)
            """
        )
        try connection.execute("DROP TABLE scores")
        return rated
    }
}
