import CSQLite
import CoreDomain
import Foundation

extension Connection {
    /// Opens the file, making it and its folder if need be, and brings its schema up to date.
    static func open(_ path: String, migrations: [Migration]) throws -> Connection {
        let isNew = access(path, F_OK) != 0
        if isNew { try makeFolder(for: path) }
        let connection = try Connection(path: path)
        // The folder may be one that others can read. SQLite gives its log files the same mode.
        if isNew { chmod(path, 0o600) }
        let pending = try connection.transaction(writing: false) { try $0.pending(migrations) }
        try connection.useWriteAheadLog()
        try connection.run(script: "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
        if !pending.isEmpty { try connection.migrate(migrations) }
        return connection
    }

    /// Copies a consistent state even while others write. The copy gets its name only once it is whole.
    func copy(to destination: String) throws {
        try Self.makeFolder(for: destination)
        let partial = "\(destination).partial"
        defer { unlink(partial) }
        do {
            let target = try Connection(path: partial)
            chmod(partial, 0o600)
            guard let backup = sqlite3_backup_init(target.handle, "main", handle, "main") else {
                throw target.lastFault
            }
            let code = sqlite3_backup_step(backup, -1)
            sqlite3_backup_finish(backup)
            guard code == SQLITE_DONE else {
                throw Fault(sqlite: code, String(cString: sqlite3_errstr(code)), path: destination)
            }
        }
        guard rename(partial, destination) == 0 else {
            throw Fault(sqlite: SQLITE_CANTOPEN, "", path: destination)
        }
    }

    /// The switch ignores the busy timeout, so processes that race on a new file must try again.
    private func useWriteAheadLog() throws(Fault) {
        for _ in 1...1000 {
            let code = sqlite3_exec(handle, "PRAGMA journal_mode = WAL", nil, nil, nil)
            if code == SQLITE_OK { return }
            guard code == SQLITE_BUSY else { break }
            sqlite3_sleep(.random(in: 1...20))
        }
        throw lastFault
    }

    private static func makeFolder(for path: String) throws(Fault) {
        let folder = URL(filePath: path).deletingLastPathComponent().path
        do {
            try FileManager.default.createDirectory(
                atPath: folder,
                withIntermediateDirectories: true,
                attributes: [.posixPermissions: 0o700]
            )
        } catch {
            throw Fault(
                "The folder \(folder) cannot be made. \(error.localizedDescription)",
                remedy: "Check its permissions and the free space, or choose another folder."
            )
        }
    }
}
