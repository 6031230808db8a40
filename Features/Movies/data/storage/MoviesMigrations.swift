import CoreDatabase

/// The schema of the feature's database.
enum MoviesMigrations {
    static let all = [
        Migration("create-movies", catalog + diary + tmdb), .undoLog, listsAndPeople, untypedScores,
    ]

    /// Lists of names have one on each line. `key`, `other_key` and `joined` are folded titles (see
    /// `TitleKeys`).
    ///
    /// `place` is a film's row id in the search index. It falls as votes rise, so matches come out
    /// most popular first with no sorting. `SearchIndex` adds the films after `last_id`, and redoes
    /// those that the triggers queue.
    ///
    /// A prefix longer than those indexed reads all its matches before giving the first, but long
    /// words are seldom common. `hashsize` and `automerge` spare a large import most of its merging
    /// of segments.
    private static let catalog = """
        CREATE TABLE movies (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            title TEXT NOT NULL, other_title TEXT, year INTEGER,
            imdb TEXT, tmdb INTEGER, letterboxd TEXT,
            runtime INTEGER, directors TEXT, actors TEXT, genres TEXT, overview TEXT,
            score REAL, votes INTEGER, poster TEXT,
            key TEXT NOT NULL, other_key TEXT, joined TEXT,
            is_listed INTEGER NOT NULL,
            assumed_votes INTEGER NOT NULL DEFAULT 0,
            place INTEGER AS ((1000000000 - min(coalesce(votes, assumed_votes), 1000000000)) << \
        32 | id),
            words TEXT AS (iif(is_listed,
                key || coalesce(' ' || other_key, '') || coalesce(' ' || joined, '') || \
        coalesce(' §' || year, ''),
                NULL))
        ) STRICT;
        CREATE INDEX movies_by_key ON movies (key, year);
        CREATE INDEX movies_by_other_key ON movies (other_key, year) WHERE other_key IS NOT NULL;
        CREATE INDEX movies_by_joined_key ON movies (replace(key, ' ', '')) WHERE joined IS NOT \
        NULL;
        CREATE INDEX movies_by_imdb ON movies (imdb) WHERE imdb IS NOT NULL;
        CREATE INDEX movies_by_tmdb ON movies (tmdb) WHERE tmdb IS NOT NULL;
        CREATE INDEX movies_by_letterboxd ON movies (letterboxd) WHERE letterboxd IS NOT NULL;
        CREATE INDEX movies_unlisted ON movies (id) WHERE NOT is_listed;
        CREATE TABLE merged_ids (id INTEGER PRIMARY KEY, movie INTEGER NOT NULL) STRICT;
        CREATE VIRTUAL TABLE search USING fts5 (
            words, content = '', columnsize = 0, tokenize = 'ascii', prefix = '1 2 3 4 5'
        );
        INSERT INTO search (search, rank) VALUES ('hashsize', 8000000), ('automerge', 8);
        CREATE TABLE search_state (size INTEGER NOT NULL, last_id INTEGER NOT NULL) STRICT;
        INSERT INTO search_state VALUES (0, 0);
        CREATE TABLE search_queue (id INTEGER PRIMARY KEY, old_place INTEGER, old_words TEXT) \
        STRICT;
        CREATE TRIGGER movie_changed AFTER UPDATE ON movies
        WHEN old.id <= (SELECT last_id FROM search_state)
            AND (old.place != new.place OR old.words IS NOT new.words) BEGIN
            INSERT OR IGNORE INTO search_queue VALUES (old.id, old.place, old.words);
        END;
        CREATE TRIGGER movie_removed AFTER DELETE ON movies
        WHEN old.id <= (SELECT last_id FROM search_state) BEGIN
            INSERT OR IGNORE INTO search_queue VALUES (old.id, old.place, old.words);
        END;
        CREATE TABLE queries (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, text TEXT NOT \
        NULL) STRICT;
        """

    /// Ratings are in half stars. Every film with entries or removals has a row in `histories`.
    private static let diary = """
        CREATE TABLE histories (
            movie INTEGER PRIMARY KEY REFERENCES movies, watchlisted_on TEXT, rating INTEGER, \
        rated_on TEXT
        ) STRICT;
        CREATE TABLE viewings (
            id INTEGER PRIMARY KEY AUTOINCREMENT, movie INTEGER NOT NULL REFERENCES movies,
            day TEXT, rating INTEGER, note TEXT NOT NULL, is_rewatch INTEGER NOT NULL, tags TEXT \
        NOT NULL, link TEXT
        ) STRICT;
        CREATE INDEX viewings_by_movie ON viewings (movie);
        CREATE INDEX viewings_by_link ON viewings (link) WHERE link IS NOT NULL;
        CREATE TABLE removals (movie INTEGER NOT NULL REFERENCES movies, kind TEXT NOT NULL, day \
        TEXT, link TEXT) STRICT;
        CREATE INDEX removals_by_movie ON removals (movie);
        CREATE INDEX removals_by_link ON removals (link) WHERE link IS NOT NULL;
        """

    /// TMDB's facts are kept apart, so that they can be purged. `shown_movies` lays them over the
    /// catalogue's.
    private static let tmdb = """
        CREATE TABLE tmdb_facts (
            movie INTEGER PRIMARY KEY REFERENCES movies ON DELETE CASCADE,
            fetched_at INTEGER NOT NULL, is_detailed INTEGER NOT NULL,
            runtime INTEGER, directors TEXT, actors TEXT, genres TEXT, overview TEXT,
            score REAL, votes INTEGER, poster TEXT
        ) STRICT;
        CREATE INDEX tmdb_facts_by_age ON tmdb_facts (fetched_at);
        CREATE TABLE tmdb_pages (
            query TEXT NOT NULL, number INTEGER NOT NULL, fetched_at INTEGER NOT NULL,
            tmdb_ids TEXT NOT NULL, has_more INTEGER NOT NULL, PRIMARY KEY (query, number)
        ) STRICT;
        CREATE INDEX tmdb_pages_by_age ON tmdb_pages (fetched_at);
        CREATE VIEW shown_movies AS
        SELECT id, title, other_title, year, imdb, tmdb, letterboxd, t.movie IS NOT NULL AS \
        is_from_tmdb,
            coalesce(t.runtime, m.runtime) AS runtime, coalesce(t.directors, m.directors) AS \
        directors,
            coalesce(t.actors, m.actors) AS actors, coalesce(t.genres, m.genres) AS genres,
            coalesce(t.overview, m.overview) AS overview, coalesce(t.score, m.score) AS score,
            coalesce(t.votes, m.votes) AS votes, coalesce(t.poster, m.poster) AS poster
        FROM movies m LEFT JOIN tmdb_facts t ON t.movie = m.id;
        """
}
