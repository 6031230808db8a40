CREATE TABLE migrations (name TEXT NOT NULL);
INSERT INTO migrations VALUES('create-stopwatches');
INSERT INTO migrations VALUES('add-alarms-and-stretches');
INSERT INTO migrations VALUES('create-undo-log');
CREATE TABLE rung_alarms (
    name TEXT,
    due_at INTEGER,
    failure TEXT,
    remedy TEXT,
    PRIMARY KEY (name, due_at)
) STRICT, WITHOUT ROWID;
INSERT INTO rung_alarms VALUES('tea',1773400000000,NULL,NULL);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    elapsed INTEGER NOT NULL,
    splits TEXT NOT NULL,
    countdown INTEGER,
    stretches TEXT NOT NULL
) STRICT;
INSERT INTO runs VALUES(1,'reading',1773358200000,2700000,'',NULL,'1773358200000+2700000');
CREATE TABLE stopwatches (
    name TEXT PRIMARY KEY,
    started_at INTEGER,
    banked INTEGER NOT NULL,
    since_wall INTEGER,
    since_boot TEXT,
    since_uptime INTEGER,
    countdown INTEGER
, phase_ends TEXT NOT NULL DEFAULT '', notifies INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO stopwatches VALUES('main',NULL,0,NULL,NULL,NULL,NULL,'',0);
INSERT INTO stopwatches VALUES('thesis',1773489000000,60000,NULL,NULL,NULL,7800000,'1500000 1800000 3300000 3600000 5100000 5400000 6900000 7800000',1);
CREATE TABLE laps (
    name TEXT,
    number INTEGER,
    total INTEGER NOT NULL,
    PRIMARY KEY (name, number)
) STRICT, WITHOUT ROWID;
INSERT INTO laps VALUES('thesis',1,20000);
CREATE TABLE stretches (
    name TEXT,
    number INTEGER,
    start INTEGER NOT NULL,
    length INTEGER NOT NULL,
    PRIMARY KEY (name, number)
) STRICT, WITHOUT ROWID;
INSERT INTO stretches VALUES('thesis',1,1773489000000,60000);
CREATE TABLE undo_log_ranges (
    step INTEGER,
    source TEXT,
    first_id INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    PRIMARY KEY (step, source)
) STRICT, WITHOUT ROWID;
INSERT INTO undo_log_ranges VALUES(3,'runs',1,1);
CREATE TABLE undo_log_rows (
    step INTEGER,
    source TEXT,
    row_key ANY,
    old_row TEXT,
    new_row TEXT,
    PRIMARY KEY (step, source, row_key)
) STRICT, WITHOUT ROWID;
CREATE TABLE undo_log_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    author INTEGER,
    is_undone INTEGER NOT NULL
) STRICT;
INSERT INTO undo_log_steps VALUES(3,'Added 45m of ''reading''',7,0);
CREATE INDEX undo_log_steps_by_side ON undo_log_steps (is_undone);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('runs',1);
INSERT INTO sqlite_sequence VALUES('undo_log_steps',3);
