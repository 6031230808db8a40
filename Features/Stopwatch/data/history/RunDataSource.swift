import CoreDatabase
import CoreDomain

/// The SQL of the table `runs`. It works inside a transaction that a repository has opened.
struct RunDataSource {
    let connection: Connection

    func fetchRuns() throws -> [FiledRun] {
        try connection.rows("SELECT * FROM runs ORDER BY id") { row in
            try RunRecord(row).entity()
        }
    }

    func fetchRun(_ id: FiledRun.ID) throws -> FiledRun? {
        try connection.first("SELECT * FROM runs WHERE id = \(id)") { row in
            try RunRecord(row).entity()
        }
    }

    /// Without an `id`, the run is a new one.
    func save(_ run: Run, as id: FiledRun.ID? = nil) throws -> FiledRun {
        try connection.execute(
            """
            REPLACE INTO runs (
                id, name, started_at, elapsed,
                splits, countdown, stretches
            ) VALUES (
                \(id), \(run.name.text), \(run.startedAt), \(run.elapsed.milliseconds),
                \(SplitsColumn(run.laps.splits)), \(run.countdown?.milliseconds),
                \(StretchesColumn(run.stretches))
            )
            """
        )
        return FiledRun(id: connection.lastInsertedID, run: run)
    }

    /// Returns whether there was such a run.
    func deleteRun(_ id: FiledRun.ID) throws -> Bool {
        try connection.execute("DELETE FROM runs WHERE id = \(id)") > 0
    }
}
