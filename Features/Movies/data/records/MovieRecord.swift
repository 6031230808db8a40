import CoreDatabase

/// Reads films from the `movies` table and the `shown_movies` view.
enum MovieRecord {
    /// Reads a row of `movies`, which has the film's own facts.
    static func ownMovie(from row: Row) throws -> Movie {
        try Movie(id: row["id"], facts: facts(from: row))
    }

    /// Reads a row of `shown_movies`, which lays TMDB's facts over the film's own.
    static func shownMovie(from row: Row) throws -> Movie {
        try Movie(id: row["id"], facts: facts(from: row), isFromTMDB: row["is_from_tmdb"])
    }

    private static func facts(from row: Row) throws -> MovieFacts {
        try MovieFacts(
            title: row["title"],
            otherTitle: row["other_title"],
            year: row["year"],
            ids: ExternalIDs(imdb: row["imdb"], tmdb: row["tmdb"], letterboxd: row["letterboxd"]),
            runtime: row["runtime"],
            directors: (row["directors"] as NamesColumn).names,
            cast: (row["actors"] as NamesColumn).names,
            genres: (row["genres"] as NamesColumn).names,
            overview: row["overview"],
            score: row["score"],
            votes: row["votes"],
            poster: row["poster"]
        )
    }
}
