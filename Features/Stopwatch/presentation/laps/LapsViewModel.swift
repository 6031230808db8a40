import CorePresentation

struct LapsViewState {
    let rows: Rows<LapRow>
    let statistics: String
}

struct LapsViewModel: ViewModel {
    let store: Store<LapsReducer>

    var viewState: LapsViewState {
        guard let reading = store.state.reading else {
            return LapsViewState(
                rows: store.state.laps.rows { LapRow($0, rank: .ordinary) },
                statistics: ""
            )
        }
        return LapsViewState(
            rows: store.state.laps.rows(reading.lapRow),
            statistics: "\(reading.laps.statistics)   Total \(TimeMapper.text(reading.elapsed))"
        )
    }
}
