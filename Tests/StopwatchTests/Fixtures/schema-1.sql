CREATE TABLE migrations (name TEXT NOT NULL);
INSERT INTO migrations VALUES ('create-stopwatches');
CREATE TABLE stopwatches (
    name TEXT PRIMARY KEY,
    started_at INTEGER,
    banked INTEGER NOT NULL,
    since_wall INTEGER,
    since_boot TEXT,
    since_uptime INTEGER,
    splits TEXT NOT NULL,
    countdown INTEGER
) STRICT;
INSERT INTO stopwatches VALUES ('main', 1773489000000, 61500, NULL, NULL, NULL, '20000 45000', NULL);
INSERT INTO stopwatches VALUES ('tea', 1773489540000, 0, 1773489540000, 'an earlier boot', 5000, '', 180000);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    elapsed INTEGER NOT NULL,
    splits TEXT NOT NULL,
    countdown INTEGER
) STRICT;
INSERT INTO runs VALUES (1, 'main', 1773400000000, 90000, '30000', NULL);
