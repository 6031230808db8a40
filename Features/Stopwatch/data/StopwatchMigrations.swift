import CoreDatabase

/// The schema of the database. A released migration never changes, so add a new one instead.
enum StopwatchMigrations {
    static let all = [createStopwatches, addAlarmsAndStretches, .undoLog]

    /// `rung_alarms` is not among them, because undo cannot take back a ring.
    static let undoableTables = ["stopwatches", "laps", "stretches", "runs"]

    /// Times are in milliseconds. `banked` is the time that had been counted at the last pause, and
    /// `splits` lists the total at the end of each lap.
    private static let createStopwatches = Migration(
        "create-stopwatches",
        """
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
        INSERT INTO stopwatches (name, banked, splits) VALUES ('main', 0, '');
        CREATE TABLE runs (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            started_at INTEGER NOT NULL,
            elapsed INTEGER NOT NULL,
            splits TEXT NOT NULL,
            countdown INTEGER
        ) STRICT;
        """
    )

    /// The laps and stretches of a run that is under way get a row each, so that an undo step holds
    /// only the one that it added. A filed run is written whole, and keeps them in one column.
    ///
    /// `runs` is built again with `AUTOINCREMENT`, so that a removed run's number is never reused.
    private static let addAlarmsAndStretches = Migration(
        "add-alarms-and-stretches",
        """
        ALTER TABLE stopwatches ADD COLUMN phase_ends TEXT NOT NULL DEFAULT '';
        ALTER TABLE stopwatches ADD COLUMN notifies INTEGER NOT NULL DEFAULT 0;

        CREATE TABLE laps (
            name TEXT,
            number INTEGER,
            total INTEGER NOT NULL,
            PRIMARY KEY (name, number)
        ) STRICT, WITHOUT ROWID;
        INSERT INTO laps
        SELECT name, split.key + 1, split.value
        FROM stopwatches, json_each('[' || replace(splits, ' ', ',') || ']') AS split;
        ALTER TABLE stopwatches DROP COLUMN splits;

        CREATE TABLE stretches (
            name TEXT,
            number INTEGER,
            start INTEGER NOT NULL,
            length INTEGER NOT NULL,
            PRIMARY KEY (name, number)
        ) STRICT, WITHOUT ROWID;

        ALTER TABLE runs RENAME TO old_runs;
        CREATE TABLE runs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            started_at INTEGER NOT NULL,
            elapsed INTEGER NOT NULL,
            splits TEXT NOT NULL,
            countdown INTEGER,
            stretches TEXT NOT NULL
        ) STRICT;
        INSERT INTO runs SELECT *, '' FROM old_runs;
        DROP TABLE old_runs;

        CREATE TABLE rung_alarms (
            name TEXT,
            due_at INTEGER,
            failure TEXT,
            remedy TEXT,
            PRIMARY KEY (name, due_at)
        ) STRICT, WITHOUT ROWID;
        """
    )
}
