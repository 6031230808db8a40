-- A library as the first release stored it.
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
