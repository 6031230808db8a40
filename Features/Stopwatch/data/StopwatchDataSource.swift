import CoreDatabase
import CoreDomain

/// The SQL of `stopwatches`. It works inside a transaction that the repository has opened.
struct StopwatchDataSource {
    let connection: Connection

    func fetchStopwatches() throws -> [Stopwatch] {
        try connection.rows("SELECT * FROM stopwatches") { row in
            try StopwatchRecord(row).entity()
        }
    }

    func fetchStopwatch(named name: StopwatchName) throws -> Stopwatch? {
        try connection.first("SELECT * FROM stopwatches WHERE name = \(name.text)") { row in
            try StopwatchRecord(row).entity()
        }
    }

    func save(_ stopwatch: Stopwatch) throws {
        let since = stopwatch.runningSince
        try connection.execute(
            """
            REPLACE INTO stopwatches (
                name, started_at, banked,
                since_wall, since_boot, since_uptime,
                splits, countdown,
                phase_ends, notifies, stretches
            ) VALUES (
                \(stopwatch.name.text), \(stopwatch.startedAt), \(stopwatch.elapsedAtPause.milliseconds),
                \(since?.wall), \(since?.boot), \(since?.uptime.milliseconds),
                \(SplitsColumn(stopwatch.splits)), \(stopwatch.countdown?.milliseconds),
                \(SplitsColumn(stopwatch.phaseEnds)), \(stopwatch.notifies),
                \(StretchesColumn(stopwatch.stretches))
            )
            """
        )
    }

    func deleteStopwatch(named name: StopwatchName) throws {
        try connection.execute("DELETE FROM stopwatches WHERE name = \(name.text)")
    }
}
