import CoreDomain
import CorePresentation

/// All that the trend screen knows.
struct TrendState: Equatable {
    var request = TrendRequest()
    /// It is `nil` until a trend has loaded, and after a failure.
    var outcome: TrendOutcome?
    /// The currency that is shown, if there is a trend for each of several.
    var currency: Currency?
    /// The total comes first, where it shows however many rows there are.
    var rows = ListState<Trend.Row>()
    /// The cursor's column. The one after the last period has the totals.
    var column = 0
    /// The transactions behind the selected cell.
    var transactions = Loadable<[Transaction]>.loading

    var periods: [TrendPeriod] { outcome?.periods ?? [] }

    var trend: Trend? {
        let trends = outcome?.trends ?? []
        return trends.first { $0.currency == currency } ?? trends.first
    }

    /// It is `nil` in the column of totals.
    var selectedPeriod: TrendPeriod? {
        periods.indices.contains(column) ? periods[column] : nil
    }

    /// The filter that finds the transactions behind the selected cell.
    var selectedFilter: FilterDraft? {
        guard let outcome, let trend, let row = rows.selected else { return nil }
        return outcome.filter(for: row, of: trend, in: selectedPeriod)
    }

    mutating func moveColumn(by distance: Int) {
        column = min(max(column + distance, 0), periods.count)
    }

    mutating func showNextCurrency() {
        let currencies = outcome?.trends.map(\.currency) ?? []
        currency = currencies.drop { $0 != trend?.currency }.dropFirst().first ?? currencies.first
        showRows()
    }

    /// The cursor keeps its column among as many periods as before, and otherwise goes to the
    /// latest.
    mutating func receive(_ result: Result<TrendOutcome, AccountsError>) {
        switch result {
        case .success(let loaded):
            if loaded.periods.count != periods.count {
                column = loaded.periods.count - 1
            }
            let hasOtherRows = loaded.request.grouping != outcome?.request.grouping
            outcome = loaded
            if hasOtherRows {
                rows = ListState()
            }
            showRows()

        case .failure(let error):
            outcome = nil
            rows.receive(Result<[Trend.Row], AccountsError>.failure(error))
        }
    }

    private mutating func showRows() {
        let shown = trend.map { [$0.total] + $0.rows } ?? []
        rows.receive(Result<[Trend.Row], AccountsError>.success(shown))
    }
}

extension Trend.Row: Filterable {
    var filterText: String { name ?? title(by: .category) }
}
