import CSQLite
import Testing

/// Holds a database's write lock, as another program in the middle of a write would.
package final class HeldWriteLock {
    private var handle: OpaquePointer?

    package init(on path: String) throws {
        let openCode = sqlite3_open(path, &handle)
        try #require(openCode == SQLITE_OK)
        try run("PRAGMA busy_timeout = 30000; BEGIN IMMEDIATE")
    }

    deinit {
        sqlite3_close(handle)
    }

    /// Runs `script` as the other program's write, and lets go of the lock.
    package func release(after script: String = "") throws {
        try run("\(script); COMMIT")
    }

    private func run(_ script: String) throws {
        let code = sqlite3_exec(handle, script, nil, nil, nil)
        try #require(code == SQLITE_OK, "\(String(cString: sqlite3_errmsg(handle)))")
    }
}
