import CorePresentation

/// What the laps screen shows.
struct LapsViewState {
    /// A lap, with its length beside the longest, from 0 to 1.
    struct Row {
        let lap: LapRow
        let fraction: Double
    }

    let rows: Rows<Row>
    let statistics: String
}

/// Words the state of the laps screen.
struct LapsViewModel: ViewModel {
    let store: Store<LapsReducer>

    var viewState: LapsViewState {
        let state = store.state
        let mapper = LapRowMapper(state.reading?.laps ?? Laps(splits: []))
        let longest = state.laps.items.map(\.time).max() ?? .zero
        let rows = state.laps.rows { lap in
            let fraction = longest > .zero ? lap.time / longest : 0
            return LapsViewState.Row(lap: mapper.row(for: lap), fraction: fraction)
        }

        return LapsViewState(
            rows: rows,
            statistics: state.reading.map(statistics) ?? ""
        )
    }

    private func statistics(of reading: Reading) -> String {
        "\(reading.laps.statistics)   Total \(TimeMapper.withHundredths(reading.elapsed))"
    }
}
