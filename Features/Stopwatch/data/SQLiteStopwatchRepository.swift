import CoreDatabase
import CoreDomain

/// Keeps the stopwatches in SQLite, and mirrors them in a `StateStore` for screens to observe.
struct SQLiteStopwatchRepository: StopwatchRepository {
    private typealias Snapshot = Result<[Stopwatch], StopwatchError>

    private let database: Database
    private let latest = StateStore<Snapshot>(.success([]))

    init(database: Database) {
        self.database = database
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
    ) async -> Result<Stopwatch?, StopwatchError> {
        let result: Result<Stopwatch?, StopwatchError> = await database.write { connection in
            let source = StopwatchDataSource(connection: connection)
            let change = try decide(source.fetchStopwatch(named: name))

            if let run = change.finishedRun {
                try source.insert(run)
            }
            if let stopwatch = change.stopwatch {
                try source.save(stopwatch)
            } else {
                try source.deleteStopwatch(named: name)
            }
            return change.stopwatch
        }

        if case .success = result {
            await refreshObservers()
        }
        return result
    }

    func history() async -> Result<[Run], StopwatchError> {
        await database.read { connection in
            try StopwatchDataSource(connection: connection).fetchRuns()
        }
    }

    /// A failure to read goes to the observers. It must not make a finished write look failed.
    private func refreshObservers() async {
        if case .failure(let failure) = await all() {
            latest.set(.failure(failure))
        }
    }
}
