import CorePresentation

/// What the history screen shows.
struct HistoryViewState {
    let rows: Rows<HistoryRow>
    /// The lap times of the selected run, or empty text if it has none.
    let lapTimes: String
}

/// Words the state of the history screen.
struct HistoryViewModel: ViewModel {
    /// More lap times than this would crowd out the list of runs.
    private static let mostLapTimes = 40

    let store: Store<HistoryReducer>

    var viewState: HistoryViewState {
        let entries = store.state.entries
        return HistoryViewState(
            rows: entries.rows(HistoryRow.init),
            lapTimes: describe(entries.selected?.run.laps.all ?? [])
        )
    }

    private func describe(_ laps: [Lap]) -> String {
        let shownLaps = laps.prefix(Self.mostLapTimes)
        let times = shownLaps.map { TimeMapper.withHundredths($0.time) }.joined(separator: "  ")

        let hiddenCount = laps.count - shownLaps.count
        guard hiddenCount > 0 else { return times }
        return "\(times)\nAn export also has the \(hiddenCount.counting("later lap"))."
    }
}
