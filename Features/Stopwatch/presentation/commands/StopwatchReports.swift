import CoreDomain
import CorePresentation

extension Report {
    init(_ reading: Reading) {
        let laps = TextTable(.right("Lap"), .right("Time"), .right("Total"), "")
            .text(
                reading.shownLaps.map(reading.lapRow).map {
                    [$0.number, $0.time, $0.total, $0.note]
                }
            )
        let parts = [
            "\(TimeMapper.text(reading.shownTime))  \(reading.statusText)", laps,
            reading.laps.statistics,
        ]
        self.init(parts.filter { !$0.isEmpty }.joined(separator: "\n\n"), json: reading.json)
    }

    init(_ readings: [Reading]) {
        let rows = readings.map { [$0.id.text, TimeMapper.text($0.shownTime), $0.statusText] }
        self.init(TextTable("Name", .right("Time"), "Status").text(rows), json: readings.json)
    }

    init(_ history: [HistoryEntry]) {
        self.init(
            TextTable("Started", "Name", .right("Time"), .right("Laps")).text(
                history.map(HistoryRow.init).map { [$0.started, $0.name, $0.time, $0.laps] },
                empty: "There are no runs yet. Resetting a stopwatch files its run here."
            ),
            json: history.json
        )
    }
}

extension Reading: JSONConvertible {
    var json: JSON {
        [
            "name": id.text, "status": status.rawValue, "elapsed_ms": elapsed.milliseconds,
            "laps": laps.all,
            "countdown_ms": stopwatch.limit?.milliseconds, "remaining_ms": remaining?.milliseconds,
            "done": isDone,
        ]
    }
}

extension Lap: JSONConvertible {
    var json: JSON {
        ["number": number, "lap_ms": time.milliseconds, "total_ms": total.milliseconds]
    }
}

extension HistoryEntry: JSONConvertible {
    var json: JSON {
        [
            "name": run.name.text, "started": started.description,
            "elapsed_ms": run.elapsed.milliseconds,
            "laps": run.laps.all, "countdown_ms": run.limit?.milliseconds,
        ]
    }
}
