import CorePresentation

struct HistoryRow {
    let started: String
    let name: String
    let time: String
    let laps: String

    init(_ entry: HistoryEntry) {
        started = entry.started.description
        name = entry.run.name.text + (entry.run.limit == nil ? "" : " (countdown)")
        time = TimeMapper.text(entry.run.elapsed)
        laps = String(entry.run.laps.splits.count)
    }
}

struct HistoryViewState {
    let rows: Rows<HistoryRow>
    /// The lap times of the selected run.
    let laps: String
}

struct HistoryViewModel: ViewModel {
    let store: Store<HistoryReducer>

    var viewState: HistoryViewState {
        let laps = store.state.entries.selected?.run.laps.all.prefix(40) ?? []
        return HistoryViewState(
            rows: store.state.entries.rows(HistoryRow.init),
            laps: laps.map { TimeMapper.text($0.time) }.joined(separator: "  ")
        )
    }
}
