extension Migration {
    /// Creates the tables of `UndoLog`. A feature adds it once, at the end of its migrations.
    ///
    /// - `undo_log_steps` has each step's label, and the process that last made or took it.
    /// - `undo_log_rows` has each row that a step touched, as JSON from before and after. NULL
    ///   means that the row did not exist.
    /// - `undo_log_ranges` has the unbroken run of ids that a step added at the end of a table, so
    ///   that a large import costs one row to record.
    public static let undoLog = Migration(
        "create-undo-log",
        """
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
        """
    )

    /// Moves the steps of release 1.0.0's undo tables into `UndoLog`'s. It comes after `undoLog`.
    ///
    /// That release did not record a row's state after a step, so `new_row` names no column. Nor
    /// did it record where a step's new rows end, so they reach to the highest id used so far.
    public static let adoptFirstUndoLog = Migration(
        "adopt-first-undo-log",
        """
        INSERT INTO undo_log_steps (id, label, is_undone) SELECT id, summary, 0 FROM undo_steps;
        INSERT INTO undo_log_rows SELECT step, source, id, content, '{}' FROM undo_rows;
        INSERT INTO undo_log_ranges
        SELECT step, source, last_id + 1, coalesce(seq, \(Int.max))
        FROM undo_marks LEFT JOIN sqlite_sequence ON name = source;
        DROP TABLE undo_steps;
        DROP TABLE undo_rows;
        DROP TABLE undo_marks;
        """
    )
}
