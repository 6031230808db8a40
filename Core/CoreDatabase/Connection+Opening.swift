import CSQLite
import CoreDomain
import Foundation

extension Connection {
    /// With pauses of about 10 ms, these attempts last about ten seconds.
    private static let mostAttemptsToSwitchLog = 1000
    private static let millisecondsBetweenAttempts: ClosedRange<Int32> = 1...20

    /// Opens the file, creating it if need be, and brings its schema up to date.
    ///
    /// Nothing is written to an existing file until it has passed the checks for damage.
    static func open(_ path: String, migrations: [Migration]) throws -> Connection {
        try SQLiteVersion.installed.checkIsSupported()
        if DatabaseFile(path: path).isMissing {
            try create(path, migrations: migrations)
        }

        let connection = try Connection(path: path)
        try connection.checkHeader()
        let pending = try connection.transaction(.read) { _ in
            let pending = try connection.pendingMigrations(among: migrations)
            try connection.checkLength()
            return pending
        }

        try connection.useWriteAheadLog()
        try connection.run(script: "PRAGMA synchronous = FULL")
        if !pending.isEmpty {
            try connection.migrate(migrations)
        }
        return connection
    }

    /// Builds a new database under a draft name, and gives it its real name once it is whole.
    ///
    /// A file under the real name is therefore never half made, and an empty one is damage. When
    /// processes race, the first draft wins and they all open that one.
    private static func create(_ path: String, migrations: [Migration]) throws {
        // SQLite would apply the log of a database that has gone to the new one, and ruin it. The
        // file is looked for again, because the log may belong to a process that won the race.
        let file = DatabaseFile(path: path)
        if let log = file.unfinishedLog, file.isMissing {
            throw Fault.logWithoutDatabase(log, path: path)
        }

        let draft = try DraftFile(path: "\(path).\(UUID()).partial", destination: path)
        defer { draft.remove() }

        try writeSchema(migrations, to: draft)
        try draft.publishUnlessTaken()
    }

    private static func writeSchema(_ migrations: [Migration], to draft: DraftFile) throws {
        let connection = try Connection(path: draft.destination, draft: draft)
        // A draft that fails is thrown away, so it needs no journal on disk.
        try connection.run(script: "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL")
        try connection.migrate(migrations)
        try connection.useWriteAheadLog()
    }

    /// The switch ignores the busy timeout, so a process that meets another must try again.
    private func useWriteAheadLog() throws(Fault) {
        for _ in 1...Self.mostAttemptsToSwitchLog {
            let code = sqlite3_exec(handle, "PRAGMA journal_mode = WAL", nil, nil, nil)
            if code == SQLITE_OK {
                return
            }
            guard code == SQLITE_BUSY else { break }

            sqlite3_sleep(.random(in: Self.millisecondsBetweenAttempts))
        }
        throw lastFault()
    }
}
