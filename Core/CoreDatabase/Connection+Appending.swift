import CSQLite

extension Connection {
    /// Running a statement has a cost of its own, so this many rows share one.
    private static let rowsPerStatement = 100

    /// Adds many rows to the end of a table, and returns the ids that SQLite gave them, in order.
    ///
    ///     let ids = try connection.append(notes, to: "notes", columns: "text, day") { note in
    ///         [note.text.sqlValue, note.day.sqlValue]
    ///     }
    ///
    /// It takes half the time of `INSERT`, because the schema's triggers do not run. The caller
    /// does their work, once for all the rows. `UndoLog` still records the rows.
    @discardableResult
    public func append<Item>(
        _ items: [Item],
        to table: StaticString,
        columns: StaticString,
        values: (Item) -> [SQLValue]
    ) throws -> Range<Int> {
        guard let first = items.first else { return 0..<0 }
        let width = values(first).count

        func insert(rowCount: Int) throws -> Statement {
            let row = "(\(SQL.list(of: "?", count: width)))"
            let rows = SQL.list(of: row, count: rowCount)
            return try statement(for: "INSERT INTO \(table) (\(columns)) VALUES \(rows)")
        }

        try withoutInsertTriggers(on: table.description) {
            let batchSize = min(items.count, Self.rowsPerStatement)
            let fullInsert = try insert(rowCount: batchSize)
            var batchValues: [SQLValue] = []

            for start in stride(from: 0, to: items.count, by: batchSize) {
                let batch = start..<min(start + batchSize, items.count)
                batchValues.removeAll(keepingCapacity: true)
                for index in batch {
                    batchValues += values(items[index])
                }
                let isFull = batch.count == batchSize
                let statement = isFull ? fullInsert : try insert(rowCount: batch.count)
                try statement.run(batchValues) { _ in .proceed }
            }
        }
        let end = lastInsertedID + 1
        return (end - items.count)..<end
    }

    private func withoutInsertTriggers(on table: String, _ body: () throws -> Void) throws {
        // This switch leaves temporary triggers on, and undo's are temporary.
        csqlite_enable_triggers(handle, 0)
        defer { csqlite_enable_triggers(handle, 1) }

        if let recorder = recordersByTable[table] {
            try recorder.whileAppending(body)
        } else {
            try body()
        }
    }
}
