CREATE TABLE migrations (name TEXT NOT NULL);
INSERT INTO migrations VALUES ('create-entries');
CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, added TEXT NOT NULL) STRICT;
INSERT INTO entries VALUES (1, 'Water the ferns', '2026-03-01');
