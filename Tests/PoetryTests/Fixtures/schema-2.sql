-- A library with a book and a passage, as the second schema stores it.
CREATE TABLE migrations (name TEXT NOT NULL);
INSERT INTO migrations VALUES ('create-poems');
CREATE TABLE poems (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    author TEXT NOT NULL,
    line_count INTEGER NOT NULL,
    is_favorite INTEGER NOT NULL,
    last_day TEXT,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX poems_by_author ON poems (author, line_count);
CREATE INDEX poems_by_day ON poems (last_day);
CREATE INDEX favorites ON poems (number) WHERE is_favorite;
CREATE VIRTUAL TABLE headings USING fts5 (title, author, tokenize = 'ascii', prefix = '1 2');
CREATE VIRTUAL TABLE texts USING fts5 (title, author, lines, tokenize = 'ascii', prefix = '1 2 3 4');
CREATE TABLE fetched_poets (name TEXT PRIMARY KEY, day TEXT NOT NULL) STRICT;
INSERT INTO poems VALUES (1, 'x65zctxfem', 'Heron', 'Satchel', 7, 1, '2026-03-14', 'All morning
    the river has been
        going somewhere.

All morning
    the heron has been
        there already.');
INSERT INTO headings (rowid, title, author) VALUES (1, 'heron ¶', 'satchel');
INSERT INTO texts (rowid, title, author, lines) VALUES (1, 'heron', 'satchel', 'all morning
the river has been
going somewhere
all morning
the heron has been
there already');
INSERT INTO fetched_poets VALUES ('John Clare', '2026-03-14');
INSERT INTO migrations VALUES ('add-books-and-passages');
ALTER TABLE poems ADD COLUMN corrected_id TEXT;
ALTER TABLE poems ADD COLUMN book_title TEXT;
ALTER TABLE poems ADD COLUMN book_author TEXT;
ALTER TABLE poems ADD COLUMN book_position INTEGER;
CREATE INDEX corrected_poems ON poems (corrected_id) WHERE corrected_id NOTNULL;
CREATE INDEX poems_by_book ON poems (book_title, book_author) WHERE book_title NOTNULL;

CREATE TABLE passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    poem_id TEXT NOT NULL,
    first_line INTEGER NOT NULL,
    last_line INTEGER NOT NULL,
    line_index INTEGER NOT NULL,
    lines TEXT NOT NULL,
    note TEXT
) STRICT;
CREATE INDEX passages_by_poem ON passages (poem_id);
CREATE TABLE removals (id INTEGER PRIMARY KEY AUTOINCREMENT, poem_id TEXT NOT NULL) STRICT;
CREATE TABLE reading_positions (poem_id TEXT PRIMARY KEY, position INTEGER NOT NULL) STRICT;

CREATE TABLE unindexed_poems (number INTEGER NOT NULL) STRICT;
CREATE TRIGGER poem_added AFTER INSERT ON poems BEGIN
    INSERT INTO unindexed_poems VALUES (new.number);
END;
CREATE TRIGGER poem_renamed AFTER UPDATE OF title, author ON poems BEGIN
    INSERT INTO unindexed_poems VALUES (new.number);
END;
CREATE TRIGGER poem_removed AFTER DELETE ON poems BEGIN
    INSERT INTO unindexed_poems VALUES (old.number);
END;
UPDATE poems SET book_title = 'River Poems', book_author = 'Satchel', book_position = 1;
INSERT INTO passages VALUES (1, 'x65zctxfem', 1, 1, 0, 'All morning', 'Patience');
INSERT INTO removals VALUES (1, 'gz99gmctbh');
