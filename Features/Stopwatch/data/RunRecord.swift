import CoreDatabase
import CoreDomain

/// A row of the table `runs`. Its numbers are milliseconds.
struct RunRecord {
    let name: String
    let startedAt: Timestamp
    let elapsed: Int
    let splits: SplitsColumn
    let countdown: Int?

    init(_ row: Row) throws {
        name = try row["name"]
        startedAt = try row["started_at"]
        elapsed = try row["elapsed"]
        splits = try row["splits"]
        countdown = try row["countdown"]
    }

    func entity() throws -> Run {
        Run(
            name: try StopwatchName(name),
            startedAt: startedAt,
            elapsed: .milliseconds(elapsed),
            laps: Laps(splits: splits.durations),
            countdown: countdown.map { .milliseconds($0) }
        )
    }
}
