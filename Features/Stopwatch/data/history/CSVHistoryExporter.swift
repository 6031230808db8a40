import CoreDomain
import CoreFiles

/// Writes history as CSV, with one row for each run.
///
///     name,started,elapsed_ms,countdown_ms,laps,laps_ms
///     main,2026-03-14 12:00:00,40210,,3,12340 9870 15000
struct CSVHistoryExporter: HistoryExporter {
    private static let header = [
        "name", "started", "elapsed_ms", "countdown_ms", "laps", "laps_ms",
    ]

    func makeDocument(of entries: [HistoryEntry]) -> String {
        var csv = CSVWriter(header: Self.header)
        for entry in entries {
            let run = entry.run
            let lapTimes = run.laps.all.map { milliseconds($0.time) }
            csv.append([
                .text(run.name.text),
                .value(entry.started.description),
                .value(milliseconds(run.elapsed)),
                .value(run.countdown.map(milliseconds) ?? ""),
                .value(String(lapTimes.count)),
                .value(lapTimes.joined(separator: " ")),
            ])
        }
        return csv.text
    }

    func write(_ document: String, to path: String) async -> Result<Void, StopwatchError> {
        await .catching { try OutputFile.write(document, to: path) }
    }

    private func milliseconds(_ time: Duration) -> String {
        String(time.milliseconds)
    }
}
