import CorePresentation

/// What the history screen shows.
struct HistoryViewState {
    let rows: Rows<HistoryRow>
    /// The lap times of the selected run, or empty text if it has none.
    let lapTimes: String
    /// The selected run in full.
    let details: [Detail]
    let lapBars: [Bar]
}

/// Words the state of the history screen.
struct HistoryViewModel: ViewModel {
    /// More lap times than this would crowd out the list of runs.
    private static let mostLapTimes = 40

    let store: Store<HistoryReducer>

    var viewState: HistoryViewState {
        let entries = store.state.entries
        let laps = entries.selected?.run.laps.all ?? []
        return HistoryViewState(
            rows: entries.rows(HistoryRow.init),
            lapTimes: describe(laps),
            details: entries.selected.map(details) ?? [],
            lapBars: laps.map(bar)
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

    private func describe(_ laps: [Lap]) -> String {
        let shownLaps = laps.prefix(Self.mostLapTimes)
        let times = shownLaps.map { TimeMapper.withHundredths($0.time) }.joined(separator: "  ")

        let hiddenCount = laps.count - shownLaps.count
        guard hiddenCount > 0 else { return times }
        return "\(times)\nAn export also has the \(hiddenCount.counting("later lap"))."
    }
}
