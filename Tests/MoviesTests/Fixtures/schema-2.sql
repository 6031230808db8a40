CREATE TABLE migrations (name TEXT NOT NULL);
CREATE TABLE movies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL, other_title TEXT, year INTEGER,
    imdb TEXT, tmdb INTEGER, letterboxd TEXT,
    runtime INTEGER, directors TEXT, actors TEXT, genres TEXT, overview TEXT,
    votes INTEGER, poster TEXT,
    key TEXT NOT NULL, other_key TEXT, joined TEXT,
    is_listed INTEGER NOT NULL,
    assumed_votes INTEGER NOT NULL DEFAULT 0,
    place INTEGER AS ((1000000000 - min(coalesce(votes, assumed_votes), 1000000000)) << 32 | id),
    words TEXT AS (iif(is_listed,
        key || coalesce(' ' || other_key, '') || coalesce(' ' || joined, '') || coalesce(' §' || year, ''),
        NULL)),
    score ANY
) STRICT;
CREATE INDEX movies_by_key ON movies (key, year);
CREATE INDEX movies_by_other_key ON movies (other_key, year) WHERE other_key IS NOT NULL;
CREATE INDEX movies_by_joined_key ON movies (replace(key, ' ', '')) WHERE joined IS NOT NULL;
CREATE INDEX movies_by_imdb ON movies (imdb) WHERE imdb IS NOT NULL;
CREATE INDEX movies_by_tmdb ON movies (tmdb) WHERE tmdb IS NOT NULL;
CREATE INDEX movies_by_letterboxd ON movies (letterboxd) WHERE letterboxd IS NOT NULL;
CREATE INDEX movies_unlisted ON movies (id) WHERE NOT is_listed;
CREATE TABLE merged_ids (id INTEGER PRIMARY KEY, movie INTEGER NOT NULL) STRICT;
CREATE VIRTUAL TABLE search USING fts5 (
    words, content = '', columnsize = 0, tokenize = 'ascii', prefix = '1 2 3 4 5'
);
CREATE TABLE search_state (size INTEGER NOT NULL, last_id INTEGER NOT NULL) STRICT;
CREATE TABLE search_queue (id INTEGER PRIMARY KEY, old_place INTEGER, old_words TEXT) STRICT;
CREATE TABLE queries (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, text TEXT NOT NULL) STRICT;
CREATE TABLE histories (
    movie INTEGER PRIMARY KEY REFERENCES movies, watchlisted_on TEXT, rating INTEGER, rated_on TEXT
) STRICT;
CREATE TABLE viewings (
    id INTEGER PRIMARY KEY AUTOINCREMENT, movie INTEGER NOT NULL REFERENCES movies,
    day TEXT, rating INTEGER, note TEXT NOT NULL, is_rewatch INTEGER NOT NULL, tags TEXT NOT NULL, link TEXT
) STRICT;
CREATE INDEX viewings_by_movie ON viewings (movie);
CREATE INDEX viewings_by_link ON viewings (link) WHERE link IS NOT NULL;
CREATE TABLE removals (movie INTEGER NOT NULL REFERENCES movies, kind TEXT NOT NULL, day TEXT, link TEXT) STRICT;
CREATE INDEX removals_by_movie ON removals (movie);
CREATE INDEX removals_by_link ON removals (link) WHERE link IS NOT NULL;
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
CREATE TABLE undo_log_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    author INTEGER,
    is_undone INTEGER NOT NULL
) STRICT;
CREATE INDEX undo_log_steps_by_side ON undo_log_steps (is_undone);
CREATE TABLE undo_log_rows (
    step INTEGER,
    source TEXT,
    row_key ANY,
    old_row TEXT,
    new_row TEXT,
    PRIMARY KEY (step, source, row_key)
) STRICT, WITHOUT ROWID;
CREATE TABLE undo_log_ranges (
    step INTEGER,
    source TEXT,
    first_id INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    PRIMARY KEY (step, source)
) STRICT, WITHOUT ROWID;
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
CREATE VIEW unqueued_movies AS
SELECT id, place, words FROM movies
WHERE id <= (SELECT last_id FROM search_state) AND id NOT IN (SELECT id FROM search_queue);
CREATE VIRTUAL TABLE search_terms USING fts5vocab (search, row);
CREATE VIRTUAL TABLE people_terms USING fts5vocab (people, row);
CREATE TABLE known_words (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE tmdb_posters (
    name TEXT PRIMARY KEY,
    fetched_at INTEGER NOT NULL,
    size INTEGER NOT NULL,
    image TEXT NOT NULL
) STRICT;
CREATE INDEX tmdb_posters_by_age ON tmdb_posters (fetched_at, size);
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
INSERT INTO migrations VALUES ('create-movies');
INSERT INTO migrations VALUES ('create-undo-log');
INSERT INTO migrations VALUES ('add-lists-and-people');
INSERT INTO migrations VALUES ('allow-whole-scores');
INSERT INTO movies VALUES (1, 'Alien', NULL, 1979, 'tt0078748', NULL, NULL, NULL, 'Ridley Scott', NULL, NULL, NULL, NULL, NULL, 'alien', NULL, NULL, 1, 0, NULL);
INSERT INTO movies VALUES (3, 'Zorb', NULL, 2001, NULL, 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'zorb', NULL, NULL, 1, 0, NULL);
INSERT INTO merged_ids VALUES (2, 1);
INSERT INTO search_state VALUES (2, 3);
INSERT INTO queries VALUES (1, 'zorb', 'Zorb');
INSERT INTO histories VALUES (1, NULL, 9, '2026-03-01');
INSERT INTO histories VALUES (3, '2026-03-02', NULL, NULL);
INSERT INTO viewings VALUES (1, 1, '2026-03-01', 9, 'Still tense.', 1, 'cinema', NULL);
INSERT INTO removals VALUES (1, 'watchlist', '2026-03-01', NULL);
INSERT INTO removals VALUES (1, 'viewing', '2020-01-01', 'https://boxd.it/e1');
INSERT INTO tmdb_facts VALUES (3, 1773489000000, 0, NULL, NULL, NULL, NULL, 'Rolls.', NULL, NULL, NULL);
INSERT INTO tmdb_pages VALUES ('zorb', 1, 1773489000000, '7', 0);
INSERT INTO undo_log_steps VALUES (1, 'Created the list Noir', 5525181272505703876, 0);
INSERT INTO undo_log_steps VALUES (2, 'Put Alien (1979) on Noir', 606368927517715272, 0);
INSERT INTO undo_log_rows VALUES (2, 'list_entries', '[1,1]', NULL, '{"list":1,"movie":1,"position":1,"note":""}');
INSERT INTO undo_log_ranges VALUES (1, 'lists', 1, 1);
INSERT INTO lists VALUES (1, 'Noir', '');
INSERT INTO list_entries VALUES (1, 1, 1, '');
INSERT INTO list_removals VALUES (1, 3);
INSERT INTO known_words VALUES ('alien');
INSERT INTO known_words VALUES ('ridley');
INSERT INTO known_words VALUES ('scott');
INSERT INTO known_words VALUES ('zorb');
INSERT INTO known_words VALUES ('§1979');
INSERT INTO known_words VALUES ('§2001');
INSERT INTO search (rowid, words) SELECT place, words FROM movies;
INSERT INTO people (rowid, directors, actors, year) SELECT place, 'ridley scott', '', '§1979' FROM movies WHERE id = 1;
CREATE TRIGGER movie_changed AFTER UPDATE ON movies
WHEN old.id <= (SELECT last_id FROM search_state)
    AND (old.place != new.place OR old.words IS NOT new.words) BEGIN
    INSERT OR IGNORE INTO search_queue VALUES (old.id, old.place, old.words);
END;
CREATE TRIGGER movie_removed AFTER DELETE ON movies
WHEN old.id <= (SELECT last_id FROM search_state) BEGIN
    INSERT OR IGNORE INTO search_queue VALUES (old.id, old.place, old.words);
END;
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
