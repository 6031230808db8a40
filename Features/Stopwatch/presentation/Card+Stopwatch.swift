import CorePresentation

extension Card {
    /// A line for each stopwatch that is in use.
    init(inUse readings: [Reading]) {
        let details = readings.map { reading in
            Detail(
                "\(reading.name.text) (\(reading.statusText))",
                TimeMapper.wholeSeconds(reading.shownTime),
                needsAttention: reading.isDone
            )
        }
        self.init(details: details)
    }

    /// For when nothing is being timed: where the time of the last days went.
    init(recent report: TimeReport) {
        guard !report.shares.isEmpty else {
            self.init(text: "Nothing is being timed. Start a stopwatch, a countdown or a pomodoro.")
            return
        }

        let names = report.groups(by: .name).map { group in
            Detail(group.title, TimeMapper.withUnits(group.total))
        }
        let total = Detail(ReportPeriod.week.title, TimeMapper.withUnits(report.total))
        self.init(details: [total] + names)
    }
}
