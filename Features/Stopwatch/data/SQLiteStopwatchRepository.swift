import CoreDatabase
import CoreDomain

/// Keeps the stopwatches in SQLite, and mirrors them in a `StateStore` for screens to observe.
struct SQLiteStopwatchRepository: StopwatchRepository {
    private typealias Snapshot = Result<[Stopwatch], StopwatchError>

    private let database: Database
    private let undoLog: UndoLog<StopwatchStep>
    private let latest = StateStore<Snapshot>(.success([]))

    init(database: Database, undoLog: UndoLog<StopwatchStep>) {
        self.database = database
        self.undoLog = undoLog
    }

    func all() async -> Result<[Stopwatch], StopwatchError> {
        await database.read { connection in
            let stopwatches = try StopwatchDataSource(connection: connection).fetchStopwatches()
            // This runs on the database's own queue, so an older state never follows a newer one.
            latest.set(.success(stopwatches))
            return stopwatches
        }
    }

    func observe() async -> AsyncStream<Result<[Stopwatch], StopwatchError>> {
        await refreshObservers()
        return latest.values()
    }

    func update(
        _ name: StopwatchName,
        _ decide: @escaping Decision
    ) async -> Result<StoredChange, StopwatchError> {
        let result: Result<StoredChange, StopwatchError> = await undoLog.write(as: \.change.step) {
            try store(decide, about: name, on: $0)
        }
        if case .success = result {
            await refreshObservers()
        }
        return result
    }

    private func store(
        _ decide: Decision,
        about name: StopwatchName,
        on connection: Connection
    ) throws -> StoredChange {
        let source = StopwatchDataSource(connection: connection)
        let stored = try source.fetchStopwatch(named: name)
        let change = try decide(stored)

        if let stopwatch = change.stopwatch {
            try source.save(stopwatch, over: stored)
        } else {
            try source.deleteStopwatch(named: name)
        }
        let filedRun = try change.finishedRun.map { run in
            try RunDataSource(connection: connection).save(run)
        }
        return StoredChange(change: change, filedRun: filedRun)
    }

    /// A failure to read goes to the observers. It must not make a finished write look failed.
    private func refreshObservers() async {
        if case .failure(let failure) = await all() {
            latest.set(.failure(failure))
        }
    }
}
