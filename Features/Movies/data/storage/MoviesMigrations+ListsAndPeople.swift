import CoreDatabase

extension MoviesMigrations {
    static let listsAndPeople = Migration(
        "add-lists-and-people",
        lists + people + posters + factChanges
    )

    /// `list_removals` has the films that the user took off a list, which an import leaves out.
    private static let lists = """
        CREATE TABLE lists (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            description TEXT NOT NULL
        ) STRICT;
        CREATE TABLE list_entries (
            list INTEGER NOT NULL REFERENCES lists,
            movie INTEGER NOT NULL REFERENCES movies,
            position INTEGER NOT NULL,
            note TEXT NOT NULL,
            PRIMARY KEY (list, movie)
        ) STRICT;
        CREATE INDEX list_entries_by_movie ON list_entries (movie);
        CREATE TABLE list_removals (
            list INTEGER NOT NULL REFERENCES lists,
            movie INTEGER NOT NULL REFERENCES movies,
            PRIMARY KEY (list, movie)
        ) STRICT;
        CREATE INDEX list_removals_by_movie ON list_removals (movie);
        """

    /// `PeopleIndex` fills `people` from `search_queue`, because names are folded in Swift. The
    /// triggers ask whether a film is queued, as a `REPLACE` would overrule their `OR IGNORE`.
    private static let people = """
        DROP VIEW shown_movies;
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

        CREATE VIRTUAL TABLE people USING fts5 (
            directors, actors, year, columnsize = 0, tokenize = 'ascii', prefix = '1 2 3'
        );
        INSERT INTO people (people, rank) VALUES ('hashsize', 8000000), ('automerge', 8);
        CREATE VIEW unqueued_movies AS
        SELECT id, place, words FROM movies
        WHERE id <= (SELECT last_id FROM search_state) AND id NOT IN (SELECT id FROM search_queue);
        CREATE TRIGGER people_changed AFTER UPDATE OF directors, actors ON movies
        WHEN old.id <= (SELECT last_id FROM search_state)
            AND (old.directors IS NOT new.directors OR old.actors IS NOT new.actors) BEGIN
            INSERT OR IGNORE INTO search_queue VALUES (old.id, old.place, old.words);
        END;
        CREATE TRIGGER tmdb_facts_added AFTER INSERT ON tmdb_facts WHEN new.is_detailed BEGIN
            INSERT INTO search_queue SELECT * FROM unqueued_movies WHERE id = new.movie;
        END;
        CREATE TRIGGER tmdb_facts_moved AFTER UPDATE ON tmdb_facts WHEN new.is_detailed BEGIN
            INSERT INTO search_queue SELECT * FROM unqueued_movies WHERE id = new.movie;
        END;
        CREATE TRIGGER tmdb_facts_removed AFTER DELETE ON tmdb_facts WHEN old.is_detailed BEGIN
            INSERT INTO search_queue SELECT * FROM unqueued_movies WHERE id = old.movie;
        END;
        INSERT INTO search_queue SELECT * FROM unqueued_movies
        WHERE id IN (SELECT id FROM shown_movies WHERE coalesce(directors, actors) IS NOT NULL);

        CREATE VIRTUAL TABLE search_terms USING fts5vocab (search, row);
        CREATE VIRTUAL TABLE people_terms USING fts5vocab (people, row);
        CREATE TABLE known_words (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
        INSERT INTO known_words SELECT term FROM search_terms;
        """

    /// `image` is a JPEG file in Base64, and `size` is the length of that text.
    private static let posters = """
        CREATE TABLE tmdb_posters (
            name TEXT PRIMARY KEY,
            fetched_at INTEGER NOT NULL,
            size INTEGER NOT NULL,
            image TEXT NOT NULL
        ) STRICT;
        CREATE INDEX tmdb_posters_by_age ON tmdb_posters (fetched_at, size);
        """

    /// `FactChanges` tells what these are for.
    private static let factChanges = """
        CREATE TABLE fact_changes (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT;
        CREATE TABLE replaced_imdb_facts (
            change INTEGER NOT NULL,
            movie INTEGER NOT NULL,
            score ANY,
            votes INTEGER,
            directors TEXT,
            PRIMARY KEY (change, movie)
        ) STRICT, WITHOUT ROWID;
        CREATE TABLE filled_tmdb_facts (
            change INTEGER PRIMARY KEY,
            tmdb INTEGER NOT NULL,
            fetched_at INTEGER NOT NULL,
            runtime INTEGER,
            directors TEXT,
            actors TEXT,
            genres TEXT,
            overview TEXT,
            score REAL,
            votes INTEGER,
            poster TEXT
        ) STRICT;
        CREATE INDEX filled_tmdb_facts_by_age ON filled_tmdb_facts (fetched_at);
        """
}
