import CorePresentation

/// What a report shows.
struct ReportViewState {
    struct Row {
        let category: String
        let amount: String
        let isIncome: Bool
        /// Its part of all the income, or of all the spending.
        let share: Double

        var copyText: String { [category, amount].tabSeparated }
    }

    let range: String
    let isYear: Bool
    let emptyMessage: String
    /// The totals of each currency.
    let headlines: [String]
    let rows: Rows<Row>
    /// The transactions behind the selected total.
    let transactions: Loadable<[TransactionRow]>
    /// What must be said about the rates of converted amounts.
    var warnings: [String] = []
    var rateSources: [String] = []
}

/// Words the state of a report.
struct ReportViewModel: ViewModel {
    let store: Store<ReportReducer>

    var viewState: ReportViewState {
        let state = store.state
        return ReportViewState(
            range: state.range.title,
            isYear: state.range.year != nil,
            emptyMessage: state.range.emptyMessage,
            headlines: state.outcome.reports.map(\.headline),
            rows: state.lines.rows(row),
            transactions: state.transactions.rows,
            warnings: state.outcome.notes.warnings,
            rateSources: state.outcome.notes.sources
        )
    }

    private func row(for line: ReportLine) -> ReportViewState.Row {
        let amount = line.total.amount
        return ReportViewState.Row(
            category: line.total.name,
            amount: line.isIncome ? "+\(amount)" : amount.description,
            isIncome: line.isIncome,
            share: amount.fraction(of: line.whole)
        )
    }
}
