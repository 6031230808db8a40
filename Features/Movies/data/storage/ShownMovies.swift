import CoreDatabase

/// Reads films as the user sees them, with TMDB's facts laid over their own.
struct ShownMovies {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    /// Returns the film with this id, or the film that it was merged into.
    func movie(_ id: Int) throws -> Movie {
        let movie = try connection.first(
            "SELECT * FROM shown_movies WHERE id = \(sql: .currentMovieID(for: id))",
            MovieRecord.shownMovie
        )
        guard let movie else { throw MoviesError.unknownMovie(id) }
        return movie
    }

    /// Returns the films in the order of their ids, which may be more than a statement can bind.
    func movies(_ ids: [Int]) throws -> [Movie] {
        let query: SQL = """
            SELECT shown_movies.* FROM json_each(\(ids.description)) AS wanted
            CROSS JOIN shown_movies ON shown_movies.id = wanted.value
            """
        return try connection.rows(query) { row in
            // A whole catalogue takes seconds to read, and the next key must not wait for that.
            try Task.checkCancellation()
            return try MovieRecord.shownMovie(from: row)
        }
    }

    func movie(withTMDBID tmdbID: Int) throws -> Movie? {
        try connection.first(
            "SELECT * FROM shown_movies WHERE tmdb = \(tmdbID)",
            MovieRecord.shownMovie
        )
    }
}

extension SQL {
    /// An expression for the id that a film has now, which differs once it has been merged.
    static func currentMovieID(for id: Int) -> SQL {
        "coalesce((SELECT movie FROM merged_ids WHERE id = \(id)), \(id))"
    }
}
