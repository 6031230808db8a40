import CoreDomain
import Synchronization

/// One feature's SQLite file, which runs one transaction at a time.
///
///     func add(_ text: String) async -> Result<Int, NotesError> {
///         await database.write { connection in
///             try connection.execute("INSERT INTO notes (text) VALUES (\(text))")
///             return connection.lastInsertedID
///         }
///     }
///
/// The file is created, checked and migrated on first use. Any number of processes may use it at
/// once. A file that is damaged, or that a newer version wrote, is refused and left as it is.
public actor Database {
    /// Where the file is, or will be.
    package nonisolated let path: String
    /// Tells this process's undo steps from others'. The system reuses process ids, so it is random.
    nonisolated let identity = Int.random(in: 1 ... .max)

    private let migrations: @Sendable () -> [Migration]
    private let executor = QueueExecutor()
    /// Lets `close()` skip the trip to the queue when nobody has used the database.
    private nonisolated let wasOpened = Atomic(false)
    private var openConnection: Connection?
    private var lastSeenDataVersion: Int?

    /// Opens nothing yet. A feature makes none itself, but is given `Platform.database`.
    public init(path: String, migrations: @escaping @autoclosure @Sendable () -> [Migration]) {
        self.path = path
        self.migrations = migrations
    }

    /// Throws if the SQLite library in use is too old.
    package static func checkLibrary() throws(Fault) {
        try SQLiteVersion.installed.checkIsSupported()
    }

    /// The version of the SQLite library in use.
    package static var libraryVersion: String { SQLiteVersion.installed.description }

    /// SQLite blocks while it waits for the disk or a lock, so it gets a queue of its own.
    public nonisolated var unownedExecutor: UnownedSerialExecutor {
        executor.asUnownedSerialExecutor()
    }

    /// Runs `body` on one consistent state of the file.
    public func read<Value: Sendable, Failure: FeatureError>(
        _ body: @Sendable (Connection) throws -> Value
    ) -> Result<Value, Failure> {
        do {
            return .success(try connection().transaction(.read, body))
        } catch {
            return .failure(Failure(error))
        }
    }

    /// Runs `body` as one transaction. When this returns, all of it is on disk, or none of it if
    /// anything threw.
    ///
    /// It waits 30 seconds for another process's write. A write that matters little may name a
    /// shorter `patience`.
    public func write<Value: Sendable, Failure: FeatureError>(
        patience: Duration? = nil,
        _ body: @Sendable (Connection) throws -> Value
    ) -> Result<Value, Failure> {
        do {
            let connection = try connection()
            connection.waitForLocks(upTo: patience ?? Connection.usualPatience)
            defer { connection.waitForLocks(upTo: Connection.usualPatience) }

            return .success(try connection.transaction(.write, body))
        } catch {
            return .failure(Failure(error))
        }
    }

    /// Runs `body` as one transaction in which foreign keys are neither checked nor cascade.
    func writeWithoutForeignKeys<Value: Sendable>(
        _ body: @Sendable (Connection) throws -> Value
    ) -> Result<Value, Fault> {
        do {
            let connection = try connection()
            try connection.run(script: "PRAGMA foreign_keys = OFF")
            let outcome = Result { try connection.transaction(.write, body) }
            try connection.run(script: "PRAGMA foreign_keys = ON")
            return outcome.mapError(Fault.init)
        } catch {
            return .failure(Fault(error))
        }
    }

    /// Whether another process has written since the last call, or since the file was opened.
    package func hasOutsideChanges() throws -> Bool {
        guard let openConnection else { return false }

        let version = try openConnection.dataVersion()
        defer { lastSeenDataVersion = version }
        return version != lastSeenDataVersion
    }

    /// Writes a consistent copy, even while other processes write.
    package func backUp(to destination: String) throws {
        try connection().copy(to: destination)
    }

    /// Reads the whole file, throws if it is damaged, and returns the name of its last migration.
    package func check() throws -> String? {
        try connection().checkWholeFile()
        return migrations().last?.name
    }

    /// Folds the write-ahead log into the file, unless another process has it open.
    package nonisolated(nonsending) func close() async {
        if wasOpened.load(ordering: .acquiring) {
            await dropConnection()
        }
    }

    private func dropConnection() {
        openConnection = nil
    }

    private func connection() throws -> Connection {
        if let openConnection {
            return openConnection
        }

        let connection = try Connection.open(path, migrations: migrations())
        lastSeenDataVersion = try connection.dataVersion()
        openConnection = connection
        wasOpened.store(true, ordering: .releasing)
        return connection
    }
}
