import CoreDatabase

/// Brings two kinds of facts under undo that the undo log must not copy, inside one transaction.
///
/// IMDb's scores and directors change for so many films at once that copies of whole rows would
/// outgrow the catalogue. TMDB's facts have to be deleted in time, and the log keeps everything.
/// So a step only adds a row to `fact_changes`. When an undo or a redo restores that row,
/// `follow` moves the facts that are kept under its id.
struct FactChanges {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    /// Returns the id of a new change. Call it while a step is being recorded.
    func begin() throws -> Int {
        try connection.execute("INSERT INTO fact_changes DEFAULT VALUES")
        return connection.lastInsertedID
    }

    /// Keeps the present score, votes and directors of the films whose ids the query gives.
    func keepIMDbFacts(ofFilms ids: SQL, for change: Int) throws {
        try connection.execute(
            """
            INSERT OR IGNORE INTO replaced_imdb_facts
            SELECT \(change), id, score, votes, directors FROM movies WHERE id IN (\(sql: ids))
            """
        )
    }

    /// Keeps a copy of the details that have just been stored for a film.
    func keepTMDBFacts(ofTMDBID tmdbID: Int?, for change: Int) throws {
        try connection.execute(
            """
            INSERT INTO filled_tmdb_facts
            SELECT \(change), tmdb, fetched_at, t.runtime, t.directors, t.actors, t.genres,
                t.overview, t.score, t.votes, t.poster
            FROM movies CROSS JOIN tmdb_facts t ON movie = id WHERE tmdb = \(tmdbID) LIMIT 1
            """
        )
    }

    /// Brings the facts in line with an undo or a redo.
    func follow(_ restored: RestoredRows) throws {
        for change: Int in try restored.keys(in: "fact_changes") {
            try swapIMDbFacts(of: change)
            let isInForce: Bool? = try connection.value(
                "SELECT EXISTS (SELECT 1 FROM fact_changes WHERE id = \(change))"
            )
            if isInForce == true {
                try restoreTMDBFacts(of: change)
            } else {
                try removeTMDBFacts(of: change)
            }
        }
    }

    /// The kept facts and the present ones change places, which serves undo and redo alike.
    private func swapIMDbFacts(of change: Int) throws {
        // No change has a negative id, so the present facts can wait there.
        let waiting = -change
        try keepIMDbFacts(
            ofFilms: "SELECT movie FROM replaced_imdb_facts WHERE change = \(change)",
            for: waiting
        )
        try connection.execute(
            """
            UPDATE movies SET score = kept.score, votes = kept.votes, directors = kept.directors
            FROM replaced_imdb_facts kept WHERE change = \(change) AND movie = id
            """
        )
        try connection.execute("DELETE FROM replaced_imdb_facts WHERE change = \(change)")
        try connection.execute(
            "UPDATE replaced_imdb_facts SET change = \(change) WHERE change = \(waiting)"
        )
    }

    private func restoreTMDBFacts(of change: Int) throws {
        try connection.execute(
            """
            REPLACE INTO tmdb_facts (
                movie, fetched_at, is_detailed, runtime, directors, actors, genres, overview,
                score, votes, poster
            )
            SELECT id, fetched_at, 1, f.runtime, f.directors, f.actors, f.genres, f.overview,
                f.score, f.votes, f.poster
            FROM filled_tmdb_facts f CROSS JOIN movies USING (tmdb) WHERE change = \(change)
            """
        )
    }

    private func removeTMDBFacts(of change: Int) throws {
        try connection.execute(
            """
            DELETE FROM tmdb_facts WHERE movie IN (
                SELECT id FROM filled_tmdb_facts CROSS JOIN movies USING (tmdb)
                WHERE change = \(change)
            )
            """
        )
    }
}

extension SQL {
    /// The condition that a film was there before this transaction, which the search index knows.
    /// Undo deletes the newer ones whole, so their old facts need no keeping.
    static var isFromEarlierWrite: SQL {
        "id <= (SELECT last_id FROM search_state)"
    }
}
