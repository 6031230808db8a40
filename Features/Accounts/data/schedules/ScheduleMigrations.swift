import CoreDatabase

/// The schema of the schedules.
enum ScheduleMigrations {
    static let all = [createSchedules]

    static let undoableTables = ["schedules", "schedule_decisions"]

    /// A decision outlives its transaction, so that undoing a deletion settles the date again.
    private static let createSchedules = Migration(
        "create-schedules",
        """
        CREATE TABLE schedules (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            account_id INTEGER NOT NULL,
            amount INTEGER NOT NULL,
            payee TEXT NOT NULL,
            frequency TEXT NOT NULL,
            starts_on TEXT NOT NULL,
            day_of_month INTEGER NOT NULL,
            ends_on TEXT,
            category TEXT,
            target_id INTEGER,
            bank_text TEXT NOT NULL,
            varies INTEGER NOT NULL
        ) STRICT;
        CREATE TABLE schedule_decisions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            schedule_id INTEGER NOT NULL,
            kind TEXT NOT NULL,
            due TEXT NOT NULL,
            transaction_id INTEGER
        ) STRICT;
        CREATE INDEX schedule_decisions_by_schedule ON schedule_decisions (schedule_id);
        """
    )
}
