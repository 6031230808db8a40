import CorePresentation

extension Report {
    /// One stopwatch, with its laps if it has any.
    init(_ reading: Reading) {
        let headline = "\(TimeMapper.withHundredths(reading.shownTime))  \(reading.statusText)"

        let table = TextTable(.right("Lap"), .right("Time"), .right("Total"), "")
        let laps = reading.shownLaps.map(LapRowMapper(reading.laps).row)
        let rows = laps.map { lap in [lap.number, lap.time, lap.total, lap.note] }

        let paragraphs = [headline, table.text(rows), reading.laps.statistics]
        let text = paragraphs.filter { !$0.isEmpty }.joined(separator: "\n\n")
        self.init(text, json: reading.json)
    }

    /// A row for each stopwatch.
    init(_ readings: [Reading]) {
        let rows = readings.map { reading in
            [reading.name.text, TimeMapper.withHundredths(reading.shownTime), reading.statusText]
        }
        self.init(TextTable("Name", .right("Time"), "Status").text(rows), json: readings.json)
    }

    /// A row for each finished run.
    init(_ history: [HistoryEntry]) {
        self.init(Self.table(of: history), json: history.json)
    }

    private static func table(of history: [HistoryEntry]) -> String {
        let table = TextTable("Started", "Name", .right("Time"), .right("Laps"))
        let rows = history.map(HistoryRow.init).map { run in
            [run.started, run.name, run.time, run.lapCount]
        }
        return table.text(
            rows,
            empty: "There are no runs yet. Resetting a stopwatch files its run here."
        )
    }
}
