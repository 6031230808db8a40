import CSQLite
import CoreDomain

/// An open SQLite file, which `Database` lends out for the length of one transaction.
///
///     let notes = try connection.rows("SELECT id, text FROM notes ORDER BY id") { row in
///         Note(id: try row["id"], text: try row["text"])
///     }
///     let count: Int? = try connection.value("SELECT count(*) FROM notes")
///
/// When SQLite fails, its methods throw a `Fault`.
public final class Connection {
    /// How a transaction takes its locks.
    enum TransactionKind {
        case read
        /// Takes the write lock at the start. A transaction that began by reading would fail at
        /// once, without waiting, when another process writes.
        case write
    }

    /// How long to wait for another process's write. A large import fits within it.
    static let usualPatience = Duration.seconds(30)
    /// Lists of different lengths make different statements, so the cache needs a bound.
    private static let mostCachedStatements = 200

    /// By default, SQLite takes a lock at every allocation, to count the memory that it uses. This
    /// switches that off, once, unless another part of the program has started SQLite already.
    private static let memoryStatisticsOff: Void = csqlite_disable_memory_statistics()

    /// The path that messages name.
    let path: String
    let handle: OpaquePointer
    /// The tables for which an undo step is being recorded.
    var recordersByTable: [String: TableRecorder] = [:]
    private var statementsByText: [String: Statement] = [:]

    /// Opens a file that exists. With a `draft`, that is opened in place of the file at `path`.
    init(path: String, draft: DraftFile? = nil) throws(Fault) {
        Self.memoryStatisticsOff

        var handle: OpaquePointer?
        let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX
        let code = sqlite3_open_v2(draft?.path ?? path, &handle, flags, nil)
        guard code == SQLITE_OK, let handle else {
            sqlite3_close_v2(handle)
            throw Fault(sqlite: code, path: path)
        }

        self.path = path
        self.handle = handle
        waitForLocks(upTo: Self.usualPatience)
        // On macOS, only a full sync gets past the drive's own cache. Linux ignores the setting.
        try run(script: "PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
    }

    deinit {
        statementsByText.removeAll()
        sqlite3_close_v2(handle)
    }

    /// The row id that the last `INSERT` gave.
    public var lastInsertedID: Int { Int(sqlite3_last_insert_rowid(handle)) }

    /// Runs one statement, and returns the number of rows that it inserted, changed or deleted.
    @discardableResult
    public func execute(_ sql: SQL) throws -> Int {
        try run(sql) { _ in .proceed }
        return Int(sqlite3_changes(handle))
    }

    /// Every row of a query, each turned into a value by `decode`.
    public func rows<Value>(_ sql: SQL, _ decode: (Row) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try run(sql) { row in
            values.append(try decode(row))
            return .proceed
        }
        return values
    }

    /// The first row of a query, if it has one.
    public func first<Value>(_ sql: SQL, _ decode: (Row) throws -> Value) throws -> Value? {
        var value: Value?
        try run(sql) { row in
            value = try decode(row)
            return .stop
        }
        return value
    }

    /// The first column of every row.
    public func values<Value: SQLConvertible>(_ sql: SQL) throws -> [Value] {
        try rows(sql) { row in try row.value(at: 0) }
    }

    /// The first column of the first row, or `nil` when there is no row or it holds NULL.
    public func value<Value: SQLConvertible>(_ sql: SQL) throws -> Value? {
        let column = try first(sql) { row in try row.value(at: 0) as Value? }
        return column ?? nil
    }

    /// Compiles a statement with `?` for its values. Do not keep it past the transaction.
    public func prepare(_ text: StaticString) throws -> Statement {
        try statement(for: text.description)
    }

    /// Runs several statements that have no values.
    func run(script: String) throws(Fault) {
        let timer = TraceTimer.startIfTracing()
        defer { timer?.record(.sql, script) }

        guard sqlite3_exec(handle, script, nil, nil, nil) == SQLITE_OK else { throw lastFault() }
    }

    /// Commits what `body` did, or rolls it back if it throws.
    func transaction<Value>(
        _ kind: TransactionKind,
        _ body: (Connection) throws -> Value
    ) throws -> Value {
        try execute(kind == .write ? "BEGIN IMMEDIATE" : "BEGIN")
        do {
            let value = try body(self)
            try execute("COMMIT")
            return value
        } catch {
            // SQLite rolls back by itself after some failures, but not after all of them.
            let isStillInTransaction = sqlite3_get_autocommit(handle) == 0
            if isStillInTransaction {
                try execute("ROLLBACK")
            }
            throw error
        }
    }

    func waitForLocks(upTo patience: Duration) {
        sqlite3_busy_timeout(handle, Int32(clamping: patience.milliseconds))
    }

    /// A number that changes whenever another connection commits.
    func dataVersion() throws -> Int? {
        try value("PRAGMA data_version")
    }

    /// Puts the failure of the last SQLite call into words.
    func lastFault() -> Fault {
        let code = sqlite3_errcode(handle)
        let detail = String(cString: sqlite3_errmsg(handle))
        if code == SQLITE_CORRUPT || code == SQLITE_NOTADB {
            return refuseAsDamaged(detail)
        }
        return Fault(sqlite: code, detail: detail, path: path)
    }

    private func run(_ sql: SQL, visit: (Row) throws -> Statement.NextStep) throws {
        let mostValues = Int(sqlite3_limit(handle, SQLITE_LIMIT_VARIABLE_NUMBER, -1))
        guard sql.values.count <= mostValues else {
            throw Fault.tooManyValues(sql.values.count, limit: mostValues)
        }
        try statement(for: sql.text).run(sql.values, visit: visit)
    }

    func statement(for text: String) throws(Fault) -> Statement {
        if let cached = statementsByText[text], !cached.isRunning {
            return cached
        }
        if statementsByText.count > Self.mostCachedStatements {
            statementsByText.removeAll()
        }

        let statement = try Statement(text, on: self)
        statementsByText[text] = statement
        return statement
    }
}
