import CorePresentation

/// What the laps screen shows.
struct LapsViewState {
    let rows: Rows<LapRow>
    let statistics: String
}

/// Words the state of the laps screen.
struct LapsViewModel: ViewModel {
    let store: Store<LapsReducer>

    var viewState: LapsViewState {
        let state = store.state
        let mapper = LapRowMapper(state.reading?.laps ?? Laps(splits: []))
        return LapsViewState(
            rows: state.laps.rows(mapper.row),
            statistics: state.reading.map(statistics) ?? ""
        )
    }

    private func statistics(of reading: Reading) -> String {
        "\(reading.laps.statistics)   Total \(TimeMapper.withHundredths(reading.elapsed))"
    }
}
