import CoreDatabase

/// A row of `movies` or `shown_movies`.
struct MovieRecord {
    let id: Int
    let facts: MovieFacts

    init(_ row: Row) throws {
        id = try row["id"]
        facts = try MovieFacts(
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

    func entity(isFromTMDB: Bool = false) -> Movie {
        Movie(id: id, facts: facts, isFromTMDB: isFromTMDB)
    }
}
