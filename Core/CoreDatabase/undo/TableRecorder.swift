/// Logs what one step does to one table, with triggers that last only for the step.
struct TableRecorder {
    private enum Event: String, CaseIterable {
        case insert, update, delete
    }

    private let table: TableShape
    private let step: Int
    private let connection: Connection
    /// The highest id at the start. Rows beyond it are all new, and are logged at the end.
    private let lastID: Int

    /// Runs `body`, and logs what it does to the tables. If it throws, rolling back the
    /// transaction removes the triggers.
    static func record<Value>(
        _ tables: [TableShape],
        as step: Int,
        on connection: Connection,
        _ body: () throws -> Value
    ) throws -> Value {
        // Without this, no trigger hears of the row that a `REPLACE` deletes.
        try connection.run(script: "PRAGMA recursive_triggers = ON")
        let outcome = Result {
            let recorders = try tables.map { table in
                try TableRecorder(starting: table, step: step, connection: connection)
            }
            for recorder in recorders {
                connection.recordersByTable[recorder.table.name] = recorder
            }
            defer { connection.recordersByTable = [:] }

            let value = try body()
            for recorder in recorders {
                try recorder.finish()
            }
            return value
        }
        try connection.run(script: "PRAGMA recursive_triggers = OFF")
        return try outcome.get()
    }

    private init(starting table: TableShape, step: Int, connection: Connection) throws {
        self.table = table
        self.step = step
        self.connection = connection
        lastID = try Self.highestID(in: table, on: connection)

        let logOldRow = logging("old", as: table.copy(of: "old"))
        try createInsertTrigger()
        try createTrigger(.delete, when: isLoggedAtOnce("old"), running: logOldRow)
        // An update may give a row another key, which is then new.
        try createTrigger(.update, when: "1", running: logOldRow + logNewKey)
    }

    /// Runs `body`, which only adds rows at the end of the table. Those are logged when the step
    /// ends, so they need no trigger, unless the step has freed ids that they could take.
    func whileAppending(_ body: () throws -> Void) throws {
        guard table.idColumn != nil, try Self.highestID(in: table, on: connection) >= lastID else {
            return try body()
        }
        try connection.run(script: "DROP TRIGGER \(triggerName(for: .insert))")
        try body()
        try createInsertTrigger()
    }

    private static func highestID(in table: TableShape, on connection: Connection) throws -> Int {
        guard let id = table.idColumn else { return 0 }

        let query = SQL(stringLiteral: "SELECT max(\(id.quoted)) FROM \(table.quoted)")
        return try connection.value(query) ?? 0
    }

    private var logNewKey: String { logging("new", as: "NULL") }

    private func createInsertTrigger() throws {
        try createTrigger(.insert, when: isLoggedAtOnce("new"), running: logNewKey)
    }

    private func finish() throws {
        for event in Event.allCases {
            try connection.run(script: "DROP TRIGGER \(triggerName(for: event))")
        }
        try logRowsBeyondLastID()

        // A row that ends as it began is no change.
        try connection.run(
            script: """
                UPDATE undo_log_rows AS log SET new_row = (
                    SELECT \(table.copy(of: "live")) FROM \(table.quoted) AS live
                    WHERE \(table.liveRowMatchesLog)
                ) WHERE \(table.logBelongs(to: step));
                DELETE FROM undo_log_rows AS log
                WHERE \(table.logBelongs(to: step)) AND old_row IS new_row;
                """
        )
    }

    /// A range with gaps would also cover rows that others add later, so then each row is logged.
    private func logRowsBeyondLastID() throws {
        guard let id = table.idColumn?.quoted else { return }

        let newRows = "FROM \(table.quoted) WHERE \(id) > \(lastID)"
        let rangeCount = try connection.execute(
            SQL(
                stringLiteral: """
                    INSERT INTO undo_log_ranges
                    SELECT \(step), '\(table.name)', first_id, last_id FROM (
                        SELECT
                            (SELECT min(\(id)) \(newRows)) AS first_id,
                            (SELECT max(\(id)) \(newRows)) AS last_id
                    ) WHERE (SELECT count(*) \(newRows)) = last_id - first_id + 1
                    """
            )
        )
        guard rangeCount == 0 else { return }

        try connection.run(
            script: """
                INSERT INTO undo_log_rows (step, source, row_key)
                SELECT \(step), '\(table.name)', \(id) \(newRows)
                """
        )
    }

    /// Only the first entry for a key counts, because it has the row from before the step.
    private func logging(_ row: String, as oldRow: String) -> String {
        """
        INSERT INTO undo_log_rows (step, source, row_key, old_row)
        SELECT \(step), '\(table.name)', \(table.loggedKey(of: row)), \(oldRow)
        WHERE \(isLoggedAtOnce(row)) ON CONFLICT DO NOTHING;
        """
    }

    private func isLoggedAtOnce(_ row: String) -> String {
        guard let id = table.idColumn else { return "1" }
        return "\(row).\(id.quoted) <= \(lastID)"
    }

    private func createTrigger(_ event: Event, when condition: String, running body: String) throws
    {
        try connection.run(
            script: """
                CREATE TEMP TRIGGER \(triggerName(for: event))
                AFTER \(event.rawValue) ON \(table.quoted) WHEN \(condition)
                BEGIN \(body) END
                """
        )
    }

    private func triggerName(for event: Event) -> String {
        "\"undo_\(event.rawValue)_\(table.name)\""
    }
}
