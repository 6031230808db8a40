import CorePresentation

struct NetWorthViewState {
    struct Row {
        let month: String
        let amount: String
        let change: String
        /// Relative to the largest, and negative for a debt.
        let size: Double
    }

    let title: String
    let hasOtherCurrencies: Bool
    let rows: Rows<Row>
}

struct NetWorthViewModel: ViewModel {
    let store: Store<NetWorthReducer>

    var viewState: NetWorthViewState {
        let shown = store.state.shown
        let peak = shown?.peak
        return NetWorthViewState(
            title: shown.map { "Net worth in \($0.currency.code)" } ?? "Net worth",
            hasOtherCurrencies: store.state.histories.count > 1,
            rows: store.state.points.rows { point in
                NetWorthViewState.Row(
                    month: point.month.description,
                    amount: point.amount.grouped,
                    change: (point.change.minorUnits > 0 ? "+" : "") + point.change.grouped,
                    size: peak.map(point.amount.fraction) ?? 0
                )
            }
        )
    }
}
