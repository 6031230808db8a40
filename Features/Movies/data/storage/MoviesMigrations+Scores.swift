import CoreDatabase

extension MoviesMigrations {
    /// SQLite 3.37 refuses a whole number such as 7.0 in a `REAL` column of a strict table that
    /// also has generated columns. So `score` becomes a column of any type, and keeps its values.
    static let untypedScores = Migration(
        "allow-whole-scores",
        """
        DROP VIEW shown_movies;
        ALTER TABLE movies RENAME COLUMN score TO old_score;
        ALTER TABLE movies ADD COLUMN score ANY;
        UPDATE movies SET score = old_score, old_score = NULL WHERE old_score IS NOT NULL;
        ALTER TABLE movies DROP COLUMN old_score;
        CREATE VIEW shown_movies AS
        SELECT id, title, other_title, year, imdb, tmdb, letterboxd, key, place, is_listed,
            t.movie IS NOT NULL AS is_from_tmdb,
            coalesce(t.runtime, m.runtime) AS runtime,
            coalesce(t.directors, m.directors) AS directors,
            coalesce(t.actors, m.actors) AS actors,
            coalesce(t.genres, m.genres) AS genres,
            coalesce(t.overview, m.overview) AS overview,
            coalesce(t.score, m.score) AS score,
            coalesce(t.votes, m.votes) AS votes,
            coalesce(t.poster, m.poster) AS poster
        FROM movies m LEFT JOIN tmdb_facts t ON t.movie = m.id;
        """
    )
}
