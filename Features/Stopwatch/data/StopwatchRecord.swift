import CoreDatabase
import CoreDomain

/// A row of the table `stopwatches`. Its numbers are milliseconds.
struct StopwatchRecord {
    let name: String
    let startedAt: Timestamp?
    let banked: Int
    let sinceWall: Timestamp?
    let sinceBoot: String?
    let sinceUptime: Int?
    let countdown: Int?
    let phaseEnds: SplitsColumn
    let notifies: Bool

    init(_ row: Row) throws {
        name = try row["name"]
        startedAt = try row["started_at"]
        banked = try row["banked"]
        sinceWall = try row["since_wall"]
        sinceBoot = try row["since_boot"]
        sinceUptime = try row["since_uptime"]
        countdown = try row["countdown"]
        phaseEnds = try row["phase_ends"]
        notifies = try row["notifies"]
    }

    func entity(splits: [Duration], stretches: [Stretch]) throws -> Stopwatch {
        Stopwatch(
            name: try StopwatchName(name),
            startedAt: startedAt,
            elapsedAtPause: .milliseconds(banked),
            runningSince: runningSince,
            splits: splits,
            countdown: countdown.map { .milliseconds($0) },
            phaseEnds: phaseEnds.durations,
            notifies: notifies,
            stretches: stretches
        )
    }

    /// A moment is stored in three columns, which are all empty unless the stopwatch runs.
    private var runningSince: Moment? {
        guard let sinceWall, let sinceBoot, let sinceUptime else { return nil }
        return Moment(wall: sinceWall, boot: sinceBoot, uptime: .milliseconds(sinceUptime))
    }
}
