import CoreDatabase
import CoreDomain

/// Keeps the stopwatches in SQLite, and mirrors what has committed in a `StateStore` for screens to observe.
struct SQLiteStopwatchRepository: StopwatchRepository {
    let database: Database
    private let state = StateStore<[Stopwatch]>([])

    init(database: Database) { self.database = database }

    func all() async -> Result<[Stopwatch], StopwatchError> {
        await database.read { connection in
            let stopwatches = try StopwatchDataSource(connection).restoreAll()
            // Set on the database's own queue, so that an older state never follows a newer one.
            state.set(stopwatches)
            return stopwatches
        }
    }

    func observe() async -> Result<AsyncStream<[Stopwatch]>, StopwatchError> {
        await all().map { _ in state.values() }
    }

    func updateAndFile(_ name: StopwatchName, _ change: @escaping Change) async -> Result<
        Stopwatch, StopwatchError
    > {
        await commit { source in
            var stopwatch = try source.restore(name) ?? Stopwatch(name: name)
            if let run = try change(&stopwatch) { try source.file(run) }
            try source.save(stopwatch)
            return stopwatch
        }
    }

    func remove(_ name: StopwatchName, filing check: @escaping Change) async -> Result<
        Void, StopwatchError
    > {
        await commit { source in
            guard var stopwatch = try source.restore(name) else {
                throw StopwatchError.unknown(name)
            }
            if let run = try check(&stopwatch) { try source.file(run) }
            try source.delete(name)
        }
    }

    func history() async -> Result<[Run], StopwatchError> {
        await database.read { try StopwatchDataSource($0).runs() }
    }

    private func commit<Value: Sendable>(
        _ write: @Sendable (StopwatchDataSource) throws -> Value
    ) async -> Result<Value, StopwatchError> {
        let written: Result<Value, StopwatchError> = await database.write {
            try write(StopwatchDataSource($0))
        }
        guard case .success(let value) = written else { return written }
        return await all().map { _ in value }
    }
}
