import CoreDomain
import CorePresentation

extension Report {
    /// One stopwatch, in the given format or else with its laps.
    init(_ reading: Reading, format: StatusFormat? = nil, warnings: [AlarmWarning]) {
        self.init(
            format?.text(for: reading) ?? Self.describe(reading),
            json: reading.json,
            warnings: warnings.map(\.message)
        )
    }

    /// A row for each stopwatch.
    init(_ readings: [Reading], warnings: [AlarmWarning]) {
        let rows = readings.map { reading in
            [reading.name.text, TimeMapper.withHundredths(reading.shownTime), reading.statusText]
        }
        let table = TextTable("Name", .right("Time"), "Status")
        self.init(table.text(rows), json: readings.json, warnings: warnings.map(\.message))
    }

    /// A row for each finished run.
    init(_ history: [HistoryEntry]) {
        self.init(Self.table(of: history), json: history.json)
    }

    /// A row for each name, or for each name on each day, and then the total.
    init(_ report: TimeReport, by grouping: TimeReport.Grouping) {
        switch grouping {
        case .name:
            let groups = report.groups(by: .name)
            let rows = groups.map { group in [group.title, TimeMapper.withHours(group.total)] }
            self.init(Self.totals(rows, under: ["Name"], in: report), json: groups.json)
        case .day:
            let rows = report.shares.map { share in
                [share.day.description, share.name.text, TimeMapper.withHours(share.time)]
            }
            self.init(
                Self.totals(rows, under: ["Day", "Name"], in: report),
                json: report.shares.json
            )
        }
    }

    private static func describe(_ reading: Reading) -> String {
        let headline = "\(TimeMapper.withHundredths(reading.shownTime))  \(reading.statusText)"

        let table = TextTable(.right("Lap"), .right("Time"), .right("Total"), "")
        let laps = reading.shownLaps.map(LapRowMapper(reading.laps).row)
        let rows = laps.map { lap in [lap.number, lap.time, lap.total, lap.note] }

        let paragraphs = [headline, table.text(rows), reading.laps.statistics]
        return paragraphs.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    private static func table(of history: [HistoryEntry]) -> String {
        let table = TextTable(.right("Run"), "Started", "Name", .right("Time"), .right("Laps"))
        let rows = history.map(HistoryRow.init).map { run in
            [run.number, run.started, run.name, run.time, run.lapCount]
        }
        return table.text(
            rows,
            empty: "There are no runs yet. Resetting a stopwatch files its run here."
        )
    }

    private static func totals(
        _ rows: [[String]],
        under headings: [TextTable.Heading],
        in report: TimeReport
    ) -> String {
        guard !rows.isEmpty else { return "No run was filed for those days." }

        let blanks = [String](repeating: "", count: headings.count - 1)
        let totalRow = ["Total"] + blanks + [TimeMapper.withHours(report.total)]
        return TextTable(headings: headings + [.right("Time")]).text(rows + [totalRow])
    }
}
