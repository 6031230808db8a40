import CSQLite
import CoreDomain
import Dispatch
import Synchronization

/// One feature's SQLite file. It opens and migrates on first use, and runs one transaction at a time.
public actor Database {
    /// Where the file is, or will be.
    package nonisolated let path: String
    private let migrations: @Sendable () -> [Migration]
    /// Lets a caller spare itself the trip to the queue of a database that nobody has used.
    private nonisolated let wasOpened = Atomic(false)
    private let executor = QueueExecutor()
    private var openConnection: Connection?
    private var seenVersion: Int?

    package init(path: String, migrations: @escaping @autoclosure @Sendable () -> [Migration]) {
        self.path = path
        self.migrations = migrations
    }

    /// SQLite blocks while it waits for the disk or a lock, so it gets a queue of its own.
    public nonisolated var unownedExecutor: UnownedSerialExecutor {
        executor.asUnownedSerialExecutor()
    }

    /// Runs `body` on one consistent state of the file.
    public func read<Value: Sendable, Failure: FeatureError>(
        _ body: @Sendable (Connection) throws -> Value
    ) -> Result<Value, Failure> {
        Result { try connection().transaction(writing: false, body) }.mapError(Failure.init)
    }

    /// Runs `body` as one transaction: all of it is on disk when this returns, or none of it if anything throws.
    ///
    /// It waits 30 seconds for another process's write. One that matters little may name a shorter `patience`.
    public func write<Value: Sendable, Failure: FeatureError>(
        patience: Duration? = nil,
        _ body: @Sendable (Connection) throws -> Value
    ) -> Result<Value, Failure> {
        Result {
            let connection = try connection()
            connection.waitForLocks(patience)
            defer { connection.waitForLocks() }
            return try connection.transaction(writing: true, body)
        }
        .mapError(Failure.init)
    }

    /// Whether another process has written since the last call, or since the file was opened.
    package func hasOutsideChanges() throws -> Bool {
        guard let openConnection else { return false }
        let version: Int? = try openConnection.value("PRAGMA data_version")
        defer { seenVersion = version }
        return version != seenVersion
    }

    /// Writes a consistent copy, even while other processes write.
    package func backUp(to destination: String) throws { try connection().copy(to: destination) }

    /// Reads the whole file, throws if it is damaged, and returns the name of its last migration.
    package func check() throws -> String? {
        let verdict: String? = try connection().value("PRAGMA integrity_check(1)")
        guard verdict == "ok" else { throw Fault.damaged(path, verdict ?? "no verdict") }
        return migrations().last?.name
    }

    /// Folds the write-ahead log into the file, unless another process has it open.
    package nonisolated(nonsending) func close() async {
        if wasOpened.load(ordering: .acquiring) { await dropConnection() }
    }

    /// The version of the SQLite library in use.
    package static var libraryVersion: String { String(cString: sqlite3_libversion()) }

    private func dropConnection() { openConnection = nil }

    private func connection() throws -> Connection {
        if let openConnection { return openConnection }
        let connection = try Connection.open(path, migrations: migrations())
        seenVersion = try connection.value("PRAGMA data_version")
        openConnection = connection
        wasOpened.store(true, ordering: .releasing)
        return connection
    }
}

private final class QueueExecutor: SerialExecutor {
    private let queue = DispatchQueue(label: "database")

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        queue.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }
}
