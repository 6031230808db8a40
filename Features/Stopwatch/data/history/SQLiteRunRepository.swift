import CoreDatabase
import CoreDomain

/// Keeps the finished runs in SQLite.
struct SQLiteRunRepository: RunRepository {
    let database: Database
    let undoLog: UndoLog<StopwatchStep>

    func all() async -> Result<[FiledRun], StopwatchError> {
        await database.read { connection in
            try RunDataSource(connection: connection).fetchRuns()
        }
    }

    func add(_ run: Run) async -> Result<FiledRun, StopwatchError> {
        await undoLog.write(as: .addedRun(run)) { connection in
            try RunDataSource(connection: connection).save(run)
        }
    }

    func update(
        _ id: FiledRun.ID,
        _ edit: @escaping Edit
    ) async -> Result<EditOutcome<FiledRun, FiledRun>, StopwatchError> {
        await undoLog.write(as: .editedRun(id)) { connection in
            let source = RunDataSource(connection: connection)
            guard let stored = try source.fetchRun(id) else { throw StopwatchError.runNotFound(id) }
            guard let edited = edit(stored.run) else { return .changedElsewhere(stored) }
            return .saved(try source.save(edited, as: id))
        }
    }

    func remove(_ ids: [FiledRun.ID]) async -> Result<Void, StopwatchError> {
        await undoLog.write(as: .removedRuns(ids)) { connection in
            let source = RunDataSource(connection: connection)
            for id in ids {
                guard try source.deleteRun(id) else { throw StopwatchError.runNotFound(id) }
            }
        }
    }
}
