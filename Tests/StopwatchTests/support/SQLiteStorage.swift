import CoreDatabase
import TestSupport

@testable import Stopwatch

/// The real adapters on a new database.
struct SQLiteStorage {
    let stopwatches: SQLiteStopwatchRepository
    let runs: SQLiteRunRepository
    let alarmLog: SQLiteAlarmLog

    init() throws {
        let database = try TemporaryFolder().database(StopwatchMigrations.all)
        let undoLog = UndoLog<StopwatchStep>(
            database: database,
            tables: StopwatchMigrations.undoableTables,
            label: \.label
        )
        stopwatches = SQLiteStopwatchRepository(database: database, undoLog: undoLog)
        runs = SQLiteRunRepository(database: database, undoLog: undoLog)
        alarmLog = SQLiteAlarmLog(database: database)
    }
}
