import CoreDatabase
import CoreDomain

/// Saves and restores stopwatches inside one transaction.
struct StopwatchDataSource {
    let connection: Connection

    init(_ connection: Connection) { self.connection = connection }

    func restoreAll() throws -> [Stopwatch] {
        try connection.rows("SELECT * FROM stopwatches") { try StopwatchRecord($0).entity() }
            .sorted { $0.name < $1.name }
    }

    func restore(_ name: StopwatchName) throws -> Stopwatch? {
        try connection.first("SELECT * FROM stopwatches WHERE name = \(name.text)") {
            try StopwatchRecord($0).entity()
        }
    }

    func save(_ stopwatch: Stopwatch) throws {
        let since = stopwatch.runningSince
        try connection.execute(
            """
            REPLACE INTO stopwatches (name, started_at, banked, since_wall, since_boot, since_uptime, splits, countdown)
            VALUES (\(stopwatch.name.text), \(stopwatch.startedAt), \(stopwatch.banked.milliseconds),
                \(since?.wall), \(since?.boot), \(since?.uptime.milliseconds),
                \(SplitsColumn(stopwatch.splits)), \(stopwatch.limit?.milliseconds))
            """
        )
    }

    func delete(_ name: StopwatchName) throws {
        try connection.execute("DELETE FROM stopwatches WHERE name = \(name.text)")
    }

    func file(_ run: Run) throws {
        try connection.execute(
            """
            INSERT INTO runs (name, started_at, elapsed, splits, countdown)
            VALUES (\(run.name.text), \(run.startedAt), \(run.elapsed.milliseconds),
                \(SplitsColumn(run.laps.splits)), \(run.limit?.milliseconds))
            """
        )
    }

    func runs() throws -> [Run] {
        try connection.rows("SELECT * FROM runs ORDER BY id") { try RunRecord($0).entity() }
    }
}
