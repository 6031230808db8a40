import CorePresentation

/// What the history screen shows.
struct HistoryViewState {
    let rows: Rows<HistoryRow>
    /// The lap times of the selected run, or empty text if it has none.
    let lapTimes: String
    /// The selected run in full.
    let details: [Detail]
    let lapBars: [Bar]
    /// Says how many laps have no bar, or is empty text.
    let laterLaps: String
}

/// Words the state of the history screen.
struct HistoryViewModel: ViewModel {
    /// More lap times than this would crowd out the list of runs.
    private static let mostLapTimes = 40

    let store: Store<HistoryReducer>

    var viewState: HistoryViewState {
        let entries = store.state.entries
        let laps = entries.selected?.run.laps ?? Laps(splits: [])
        let shownLaps = laps.first(Self.mostLapTimes)
        let laterLaps = note(onHiddenCount: laps.count - shownLaps.count)
        return HistoryViewState(
            rows: entries.rows(HistoryRow.init),
            lapTimes: describe(shownLaps, followedBy: laterLaps),
            details: entries.selected.map(details) ?? [],
            lapBars: shownLaps.map(bar),
            laterLaps: laterLaps
        )
    }

    private func details(of entry: HistoryEntry) -> [Detail] {
        let run = entry.run
        return [
            Detail("Name", run.name.text),
            Detail("Started", entry.started.description),
            Detail("Time", TimeMapper.withHundredths(run.elapsed)),
            Detail("Countdown", run.countdown.map(TimeMapper.withUnits) ?? ""),
            Detail("Best lap", run.laps.best.map { TimeMapper.withHundredths($0.time) } ?? ""),
            Detail("Average lap", run.laps.average.map(TimeMapper.withHundredths) ?? ""),
        ]
    }

    private func bar(for lap: Lap) -> Bar {
        let text = TimeMapper.withHundredths(lap.time)
        return Bar("Lap \(lap.number)", value: lap.time / .seconds(1), text: text)
    }

    private func describe(_ laps: [Lap], followedBy note: String) -> String {
        let times = laps.map { TimeMapper.withHundredths($0.time) }.joined(separator: "  ")
        return note.isEmpty ? times : "\(times)\n\(note)"
    }

    private func note(onHiddenCount count: Int) -> String {
        count > 0 ? "An export also has the \(count.counting("later lap"))." : ""
    }
}
