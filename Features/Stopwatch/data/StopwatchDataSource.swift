import CoreDatabase
import CoreDomain

/// The SQL of `stopwatches`, `laps` and `stretches`. It works inside a transaction that the
/// repository has opened.
struct StopwatchDataSource {
    let connection: Connection

    func fetchStopwatches() throws -> [Stopwatch] {
        try connection.rows("SELECT * FROM stopwatches", stopwatch)
    }

    func fetchStopwatch(named name: StopwatchName) throws -> Stopwatch? {
        try connection.first("SELECT * FROM stopwatches WHERE name = \(name.text)", stopwatch)
    }

    /// Writes only the laps and stretches that `stored` lacks, because an undo step keeps a copy
    /// of every row that is written.
    func save(_ stopwatch: Stopwatch, over stored: Stopwatch?) throws {
        try saveRow(of: stopwatch)
        try saveLaps(of: stopwatch, over: stored?.splits ?? [])
        try saveStretches(of: stopwatch, over: stored?.stretches ?? [])
    }

    func deleteStopwatch(named name: StopwatchName) throws {
        try connection.execute("DELETE FROM laps WHERE name = \(name.text)")
        try connection.execute("DELETE FROM stretches WHERE name = \(name.text)")
        try connection.execute("DELETE FROM stopwatches WHERE name = \(name.text)")
    }

    // MARK: Reading

    private func stopwatch(in row: Row) throws -> Stopwatch {
        let record = try StopwatchRecord(row)
        return try record.entity(
            splits: fetchSplits(of: record.name),
            stretches: fetchStretches(of: record.name)
        )
    }

    private func fetchSplits(of name: String) throws -> [Duration] {
        let totals: [Int] = try connection.values(
            "SELECT total FROM laps WHERE name = \(name) ORDER BY number"
        )
        return totals.map { .milliseconds($0) }
    }

    private func fetchStretches(of name: String) throws -> [Stretch] {
        let query: SQL = "SELECT start, length FROM stretches WHERE name = \(name) ORDER BY number"
        return try connection.rows(query) { row in
            let length: Int = try row["length"]
            return Stretch(start: try row["start"], length: .milliseconds(length))
        }
    }

    // MARK: Writing

    private func saveRow(of stopwatch: Stopwatch) throws {
        let since = stopwatch.runningSince
        try connection.execute(
            """
            REPLACE INTO stopwatches (
                name, started_at, banked,
                since_wall, since_boot, since_uptime,
                countdown, phase_ends, notifies
            ) VALUES (
                \(stopwatch.name.text), \(stopwatch.startedAt), \(stopwatch.elapsedAtPause.milliseconds),
                \(since?.wall), \(since?.boot), \(since?.uptime.milliseconds),
                \(stopwatch.countdown?.milliseconds), \(SplitsColumn(stopwatch.phaseEnds)),
                \(stopwatch.notifies)
            )
            """
        )
    }

    private func saveLaps(of stopwatch: Stopwatch, over stored: [Duration]) throws {
        let name = stopwatch.name.text
        let keptCount = stopwatch.splits.countInCommon(with: stored)

        try connection.execute("DELETE FROM laps WHERE name = \(name) AND number > \(keptCount)")
        for (number, total) in zip((keptCount + 1)..., stopwatch.splits[keptCount...]) {
            try connection.execute(
                "INSERT INTO laps VALUES (\(name), \(number), \(total.milliseconds))"
            )
        }
    }

    private func saveStretches(of stopwatch: Stopwatch, over stored: [Stretch]) throws {
        let name = stopwatch.name.text
        let keptCount = stopwatch.stretches.countInCommon(with: stored)

        try connection.execute(
            "DELETE FROM stretches WHERE name = \(name) AND number > \(keptCount)"
        )
        for (number, stretch) in zip((keptCount + 1)..., stopwatch.stretches[keptCount...]) {
            try connection.execute(
                """
                INSERT INTO stretches
                VALUES (\(name), \(number), \(stretch.start), \(stretch.length.milliseconds))
                """
            )
        }
    }
}

extension Array where Element: Equatable {
    /// How many elements both arrays begin with.
    fileprivate func countInCommon(with other: Self) -> Int {
        let firstDifference = indices.first { index in
            index == other.count || self[index] != other[index]
        }
        return firstDifference ?? count
    }
}
