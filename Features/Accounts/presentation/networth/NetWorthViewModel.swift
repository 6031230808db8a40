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
    /// Whether all currencies are shown as one.
    var isConverted = false
    /// Names the rates that are missing or far from their days.
    var warnings: [String] = []
    /// Says which rates the present month has, and whose they are.
    var sources: [String] = []
}

/// Words the state of the net worth screen.
struct NetWorthViewModel: ViewModel {
    let store: Store<NetWorthReducer>

    var viewState: NetWorthViewState {
        let state = store.state
        let history = state.shownHistory
        return NetWorthViewState(
            title: title(of: state),
            hasOtherCurrencies: state.histories.count > 1,
            rows: state.points.rows { row(for: $0, peak: history?.peak) },
            isConverted: state.target != nil,
            warnings: state.converted?.warnings ?? [],
            sources: state.converted?.notes.sources ?? []
        )
    }

    private func title(of state: NetWorthReducer.State) -> String {
        if let target = state.target {
            return "Net worth, all in \(target.code)"
        }
        return state.shownHistory.map { "Net worth in \($0.currency.code)" } ?? "Net worth"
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
