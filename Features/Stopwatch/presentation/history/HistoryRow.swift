/// A finished run as the screen and the command show it.
struct HistoryRow {
    let number: String
    let started: String
    let name: String
    let time: String
    let lapCount: String

    init(_ entry: HistoryEntry) {
        let run = entry.run
        number = "#\(entry.id)"
        started = entry.started.description
        name = run.countdown == nil ? run.name.text : "\(run.name.text) (countdown)"
        time = TimeMapper.withHundredths(run.elapsed)
        lapCount = String(run.laps.count)
    }
}
