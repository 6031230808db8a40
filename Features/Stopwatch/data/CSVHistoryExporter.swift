import CoreDomain
import CoreFiles

/// One row for each run. `laps_ms` lists the recorded laps with spaces between.
struct CSVHistoryExporter: HistoryExporter {
    func export(_ history: [HistoryEntry], to path: String?) async -> Result<String, StopwatchError>
    {
        var csv = CSVWriter(header: [
            "name", "started", "elapsed_ms", "countdown_ms", "laps", "laps_ms",
        ])
        for entry in history {
            let laps = entry.run.laps.all
            csv.append([
                .text(entry.run.name.text),
                .value(entry.started.description),
                .value(String(entry.run.elapsed.milliseconds)),
                .value(entry.run.limit.map { String($0.milliseconds) } ?? ""),
                .value(String(laps.count)),
                .value(laps.map { String($0.time.milliseconds) }.joined(separator: " ")),
            ])
        }
        return await .catching {
            if let path { try OutputFile.write(csv.text, to: path) }
            return csv.text
        }
    }
}
