import CSQLite
import Testing

/// Every row of a database, read behind the app's back.
struct StoredRows {
    /// How many rows of a table have come and gone. A row that was edited counts as both.
    struct Change: Equatable {
        let added: Int
        let removed: Int
    }

    /// The bytes of each column.
    private typealias Row = [[UInt8]]

    /// A write that stores a set in any order logs more rows in one run than in another. Its step
    /// in `undo_log_steps` is still counted.
    private static let unsteadyTable = "undo_log_rows"

    private var rowsByTable: [String: Set<Row>] = [:]

    /// Fails unless the file passes SQLite's checks.
    init(at path: String) throws {
        var handle: OpaquePointer?
        sqlite3_open(path, &handle)
        defer { sqlite3_close(handle) }

        try #require(try Self.texts("PRAGMA integrity_check", in: handle) == ["ok"])
        try #require(try Self.texts("PRAGMA foreign_key_check", in: handle).isEmpty)

        // A virtual table has no pages. Its rows are kept in ordinary tables.
        let tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
        for table in try Self.texts(tables, in: handle) where table != Self.unsteadyTable {
            rowsByTable[table] = Set(try Self.rows("SELECT * FROM \"\(table)\"", in: handle))
        }
    }

    /// Rows are counted and not compared, because two runs of one command store different times.
    func changes(since earlier: StoredRows) -> [String: Change] {
        var changes: [String: Change] = [:]
        for table in Set(rowsByTable.keys).union(earlier.rowsByTable.keys) {
            let old = earlier.rowsByTable[table] ?? []
            let new = rowsByTable[table] ?? []
            if new != old {
                changes[table] = Change(
                    added: new.subtracting(old).count,
                    removed: old.subtracting(new).count
                )
            }
        }
        return changes
    }

    private static func texts(_ query: String, in handle: OpaquePointer?) throws -> [String] {
        try rows(query, in: handle).map { row in String(decoding: row[0], as: UTF8.self) }
    }

    private static func rows(_ query: String, in handle: OpaquePointer?) throws -> [Row] {
        var statement: OpaquePointer?
        sqlite3_prepare_v2(handle, query, -1, &statement, nil)
        defer { sqlite3_finalize(statement) }

        var rows: [Row] = []
        var code = sqlite3_step(statement)
        while code == SQLITE_ROW {
            let columns = 0..<sqlite3_column_count(statement)
            rows.append(columns.map { bytes(inColumn: $0, of: statement) })
            code = sqlite3_step(statement)
        }
        let message = String(cString: sqlite3_errmsg(handle))
        try #require(code == SQLITE_DONE, "\(query): \(message)")
        return rows
    }

    private static func bytes(inColumn column: Int32, of statement: OpaquePointer?) -> [UInt8] {
        let start = sqlite3_column_blob(statement, column)
        let count = Int(sqlite3_column_bytes(statement, column))
        return Array(UnsafeRawBufferPointer(start: start, count: count))
    }
}
