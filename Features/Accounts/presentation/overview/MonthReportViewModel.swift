import CorePresentation

struct MonthReportViewState {
    struct Row {
        let category: String
        let amount: String
        let isIncome: Bool
        /// Its part of the month's income, or of its spending.
        let share: Double
    }

    let month: String
    /// One for each currency.
    let headlines: [String]
    let rows: Rows<Row>
}

struct MonthReportViewModel: ViewModel {
    let store: Store<MonthReportReducer>

    var viewState: MonthReportViewState {
        let state = store.state
        return MonthReportViewState(
            month: state.month.title,
            headlines: state.reports.map(\.headline),
            rows: state.lines.rows {
                MonthReportViewState.Row(
                    category: $0.total.name,
                    amount: ($0.isIncome ? "+" : "") + $0.total.amount.description,
                    isIncome: $0.isIncome,
                    share: $0.total.amount.fraction(of: $0.whole)
                )
            }
        )
    }
}
