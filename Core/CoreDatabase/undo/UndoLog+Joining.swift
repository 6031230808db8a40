extension UndoLog {
    /// Makes the last step a part of the one before it, if one process made both under one label.
    /// Long work that commits piece by piece is then undone as a whole.
    ///
    ///     try undoLog.record(on: connection, as: { _ in .fetchedCovers }) { … }
    ///     try undoLog.joinLastTwoSteps(on: connection)
    public func joinLastTwoSteps(on connection: Connection) throws {
        let newestFirst: [Int] = try connection.values(
            "SELECT id FROM undo_log_steps WHERE is_undone = 0 ORDER BY id DESC LIMIT 2"
        )
        let alikeCount: Int? = try connection.value(
            """
            SELECT count(*) FROM undo_log_steps WHERE id IN (\(newestFirst))
            GROUP BY label, author
            """
        )
        guard alikeCount == 2, let later = newestFirst.first, let earlier = newestFirst.last else {
            return
        }

        try listRowsOfRanges(of: earlier, on: connection)
        try listRowsOfRanges(of: later, on: connection)
        // A row that both steps touched begins as in the earlier one, and ends as in the later.
        try connection.execute(
            """
            INSERT INTO undo_log_rows (step, source, row_key, old_row, new_row)
            SELECT \(earlier), source, row_key, old_row, new_row FROM undo_log_rows
            WHERE step = \(later)
            ON CONFLICT DO UPDATE SET new_row = excluded.new_row
            """
        )
        try connection.execute("DELETE FROM undo_log_rows WHERE step = \(later)")
        try connection.execute("DELETE FROM undo_log_steps WHERE id = \(later)")
    }

    /// A step has room for one range of new ids in each table, and two steps may have two.
    private func listRowsOfRanges(of step: Int, on connection: Connection) throws {
        try connection.execute(
            """
            WITH RECURSIVE added (source, id, last_id) AS (
                SELECT source, first_id, last_id FROM undo_log_ranges WHERE step = \(step)
                UNION ALL SELECT source, id + 1, last_id FROM added WHERE id < last_id
            )
            INSERT INTO undo_log_rows (step, source, row_key, new_row)
            SELECT \(step), source, id, '{}' FROM added
            """
        )
        try connection.execute("DELETE FROM undo_log_ranges WHERE step = \(step)")
    }
}
