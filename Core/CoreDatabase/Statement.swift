import CSQLite
import CoreDomain

/// A compiled statement with `?` for its values, which is the fast way to write many rows.
///
///     let insert = try connection.prepare("INSERT INTO notes (id, text) VALUES (?, ?)")
///     for note in notes {
///         try insert.execute(note.id, note.text)
///     }
public final class Statement {
    /// Whether to go on to the next row.
    enum NextStep {
        case proceed, stop
    }

    let handle: OpaquePointer
    /// A query that runs inside its own loop over the rows needs a second statement.
    private(set) var isRunning = false
    private(set) lazy var columnIndexesByName = readColumnIndexes()
    unowned let connection: Connection

    init(_ text: String, on connection: Connection) throws(Fault) {
        var handle: OpaquePointer?
        sqlite3_prepare_v2(connection.handle, text, -1, &handle, nil)
        guard let handle else { throw connection.lastFault() }

        self.handle = handle
        self.connection = connection
    }

    deinit {
        sqlite3_finalize(handle)
    }

    /// Runs once, with one value for each `?`.
    public func execute(_ values: any SQLConvertible...) throws {
        try run(values.map(\.sqlValue)) { _ in .proceed }
    }

    /// Binds the values, and hands each row to `visit` until that says to stop.
    func run(_ values: [SQLValue], visit: (Row) throws -> NextStep) throws {
        let timer = TraceTimer.startIfTracing()
        isRunning = true
        defer {
            timer?.record(.sql, String(cString: sqlite3_sql(handle)))
            isRunning = false
        }

        try withBound(values) {
            while try stepToNextRow() {
                let row = Row(statement: self, path: connection.path)
                guard try visit(row) == .proceed else { return }
            }
        }
    }

    func columnName(at index: Int32) -> String {
        String(cString: sqlite3_column_name(handle, index))
    }

    private func stepToNextRow() throws(Fault) -> Bool {
        switch sqlite3_step(handle) {
        case SQLITE_ROW:
            return true
        case SQLITE_DONE:
            return false
        default:
            throw connection.lastFault()
        }
    }

    /// Of two columns with one name, the first counts.
    private func readColumnIndexes() -> [String: Int32] {
        var indexes: [String: Int32] = [:]
        for index in (0..<sqlite3_column_count(handle)).reversed() {
            indexes[columnName(at: index)] = index
        }
        return indexes
    }
}
