import CSQLite
import CoreDomain

/// An open SQLite file, lent out by `Database` for the length of one transaction. Its methods throw `Fault`.
public final class Connection {
    let path: String
    let handle: OpaquePointer
    private var statements: [String: Statement] = [:]

    init(path: String, flags: Int32 = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE) throws(Fault) {
        var handle: OpaquePointer?
        let code = sqlite3_open_v2(path, &handle, flags | SQLITE_OPEN_NOMUTEX, nil)
        guard code == SQLITE_OK, let handle else {
            sqlite3_close_v2(handle)
            throw Fault(sqlite: code, String(cString: sqlite3_errstr(code)), path: path)
        }
        self.path = path
        self.handle = handle
        waitForLocks()
    }

    deinit {
        statements.removeAll()
        sqlite3_close_v2(handle)
    }

    /// The row id that the last `INSERT` gave.
    public var lastInsertedID: Int { Int(sqlite3_last_insert_rowid(handle)) }

    /// Runs one statement, and returns the number of rows that it inserted, changed or deleted.
    @discardableResult
    public func execute(_ sql: SQL) throws -> Int {
        try compiled(sql.text).run(sql.values) { _ in true }
        return Int(sqlite3_changes(handle))
    }

    /// Every row of a query, each turned into a value by `decode`.
    public func rows<Value>(_ sql: SQL, _ decode: (Row) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try compiled(sql.text).run(sql.values) { row in
            values.append(try decode(row))
            return true
        }
        return values
    }

    /// The first row of a query, if it has one.
    public func first<Value>(_ sql: SQL, _ decode: (Row) throws -> Value) throws -> Value? {
        var value: Value?
        try compiled(sql.text).run(sql.values) { row in
            value = try decode(row)
            return false
        }
        return value
    }

    /// The first column of every row.
    public func values<Value: SQLConvertible>(_ sql: SQL) throws -> [Value] {
        try rows(sql) { try $0.value(at: 0) }
    }

    /// The first column of the first row, or `nil` when there is no row or it holds NULL.
    public func value<Value: SQLConvertible>(_ sql: SQL) throws -> Value? {
        try first(sql) { try $0.value(at: 0) as Value? } ?? nil
    }

    /// Compiles a statement with `?` for its values. Do not keep it past the transaction.
    public func prepare(_ text: StaticString) throws -> Statement { try compiled(text.description) }

    private func compiled(_ text: String) throws(Fault) -> Statement {
        if let statement = statements[text], !statement.isInUse { return statement }
        if statements.count > 200 { statements.removeAll() }
        let statement = try Statement(text, on: self)
        statements[text] = statement
        return statement
    }

    var lastFault: Fault {
        Fault(sqlite: sqlite3_errcode(handle), String(cString: sqlite3_errmsg(handle)), path: path)
    }

    func waitForLocks(_ patience: Duration? = nil) {
        sqlite3_busy_timeout(handle, Int32(clamping: (patience ?? .seconds(30)).milliseconds))
    }

    func run(script: String) throws(Fault) {
        guard sqlite3_exec(handle, script, nil, nil, nil) == SQLITE_OK else { throw lastFault }
    }

    /// A writer takes its lock at the start: one that upgrades a read fails at once when another process writes.
    func transaction<Value>(writing: Bool, _ body: (Connection) throws -> Value) throws -> Value {
        try execute(writing ? "BEGIN IMMEDIATE" : "BEGIN")
        do {
            let value = try body(self)
            try execute("COMMIT")
            return value
        } catch {
            // SQLite rolls back by itself after some failures, such as a full disk, but not after all of them.
            if sqlite3_get_autocommit(handle) == 0 { try execute("ROLLBACK") }
            throw error
        }
    }
}
