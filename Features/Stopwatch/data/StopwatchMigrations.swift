import CoreDatabase

/// The schema of the database. A released migration never changes, so add a new one instead.
enum StopwatchMigrations {
    /// Times are in milliseconds. `banked` is the time that had been counted at the last pause, and
    /// `splits` lists the total at the end of each lap.
    static let all = [
        Migration(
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
    ]
}
