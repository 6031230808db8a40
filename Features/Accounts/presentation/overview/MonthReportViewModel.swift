import CorePresentation

/// What a month's report shows.
struct MonthReportViewState {
    struct Row {
        let category: String
        let amount: String
        let isIncome: Bool
        /// Its part of the month's income, or of its spending.
        let share: Double

        var copyText: String { [category, amount].tabSeparated }
    }

    let month: String
    /// The totals of each currency.
    let headlines: [String]
    let rows: Rows<Row>
    /// The transactions behind the selected total.
    let transactions: Loadable<[TransactionRow]>
}

/// Words the state of a month's report.
struct MonthReportViewModel: ViewModel {
    let store: Store<MonthReportReducer>

    var viewState: MonthReportViewState {
        let state = store.state
        return MonthReportViewState(
            month: state.month.title,
            headlines: state.reports.map(\.headline),
            rows: state.lines.rows(row),
            transactions: state.transactions.rows
        )
    }

    private func row(for line: MonthReportLine) -> MonthReportViewState.Row {
        let amount = line.total.amount
        return MonthReportViewState.Row(
            category: line.total.name,
            amount: line.isIncome ? "+\(amount)" : amount.description,
            isIncome: line.isIncome,
            share: amount.fraction(of: line.whole)
        )
    }
}
