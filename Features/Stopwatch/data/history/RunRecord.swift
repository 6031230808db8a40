import CoreDatabase
import CoreDomain

/// A row of the table `runs`. Its numbers are milliseconds.
struct RunRecord {
    let id: Int
    let name: String
    let startedAt: Timestamp
    let elapsed: Int
    let splits: SplitsColumn
    let countdown: Int?
    let stretches: StretchesColumn

    init(_ row: Row) throws {
        id = try row["id"]
        name = try row["name"]
        startedAt = try row["started_at"]
        elapsed = try row["elapsed"]
        splits = try row["splits"]
        countdown = try row["countdown"]
        stretches = try row["stretches"]
    }

    func entity() throws -> FiledRun {
        let run = Run(
            name: try StopwatchName(name),
            startedAt: startedAt,
            elapsed: .milliseconds(elapsed),
            laps: Laps(splits: splits.durations),
            countdown: countdown.map { .milliseconds($0) },
            stretches: stretches.stretches
        )
        return FiledRun(id: id, run: run)
    }
}
