import CorePresentation

/// What the net worth screen shows.
struct NetWorthViewState {
    struct Row {
        let month: String
        let amount: String
        let change: String
        /// The size of the amount, as a part of the largest in the history.
        let share: Double
        let isDebt: Bool

        var copyText: String { [month, amount, change].tabSeparated }
    }

    let title: String
    let hasOtherCurrencies: Bool
    let rows: Rows<Row>
}

/// Words the state of the net worth screen.
struct NetWorthViewModel: ViewModel {
    let store: Store<NetWorthReducer>

    var viewState: NetWorthViewState {
        let state = store.state
        let history = state.shownHistory
        return NetWorthViewState(
            title: history.map { "Net worth in \($0.currency.code)" } ?? "Net worth",
            hasOtherCurrencies: state.histories.count > 1,
            rows: state.points.rows { row(for: $0, peak: history?.peak) }
        )
    }

    private func row(for point: NetWorth.Point, peak: Money?) -> NetWorthViewState.Row {
        let plusSign = point.change.minorUnits > 0 ? "+" : ""
        return NetWorthViewState.Row(
            month: point.month.description,
            amount: point.amount.grouped,
            change: plusSign + point.change.grouped,
            share: peak.map(point.amount.magnitude.fraction) ?? 0,
            isDebt: point.amount.minorUnits < 0
        )
    }
}
