import CoreDomain
import CorePresentation

/// What the trend screen shows.
struct TrendViewState {
    /// An amount, both exact and short enough for a crowded table.
    struct Figure {
        let exact: String
        /// In whole units.
        let short: String
        let isZero: Bool
        let isIncome: Bool
    }

    struct Row {
        let name: String
        let isSelected: Bool
        /// Whether it adds up other rows.
        let isSum: Bool
        /// One for each period.
        let amounts: [Figure]
        let total: Figure
        let average: Figure
        /// One character for each period.
        let chart: [Character]
        let copyText: String
    }

    var headline = ""
    var currency = ""
    var hasOtherCurrencies = false
    /// What the rows are, such as "Payee".
    var rowsTitle = ""
    var periods: [String] = []
    var rows: Rows<Row>
    /// The cursor's column. The one after the last period has the totals.
    var column = 0
    /// The longest amount of any period, and the longest total.
    var longestAmount = Figure(Money(0, .standard))
    var longestTotal = Figure(Money(0, .standard))
    /// Whether the amounts are large enough to be told apart in whole units.
    var canBeShort = false
    /// Such as "Groceries, March 2026".
    var cellTitle = ""
    /// The selected cell's exact amount, and its row's total and average.
    var cellFigures = ""
    var emptyMessage = ""
    var warnings: [String] = []
    var remarks: [String] = []
    /// The transactions behind the selected cell.
    var transactions = Loadable<[TransactionRow]>.loading
}

/// Words the state of the trend screen.
struct TrendViewModel: ViewModel {
    let store: Store<TrendReducer>

    var viewState: TrendViewState { TrendViewState(store.state) }
}

extension TrendViewState {
    /// Below this many whole units, as in bitcoin, the decimals are what tells amounts apart.
    private static let leastUnitsToShorten = 100

    init(_ state: TrendState) {
        let outcome = state.outcome
        let selectedID = state.rows.selected?.id
        let rows = state.rows.rows { row in Row(row, in: outcome, isSelected: row.id == selectedID)
        }
        self.init(rows: rows)
        guard let outcome else { return }

        headline = outcome.headline
        emptyMessage = outcome.emptyMessage
        rowsTitle = outcome.request.grouping.title
        periods = outcome.periods.map(\.shortLabel)
        column = state.column
        hasOtherCurrencies = outcome.trends.count > 1
        warnings = outcome.notes.warnings
        remarks = outcome.notes.sources
        transactions = state.transactions.rows

        if let trend = state.trend {
            describe(trend)
        }
        if let row = state.rows.selected {
            describeCell(of: row, in: state.selectedPeriod, of: outcome)
        }
    }

    private mutating func describe(_ trend: Trend) {
        currency = trend.currency.code
        longestAmount = Figure(trend.largestAmount.negated)
        longestTotal = Figure(trend.largestTotal.negated)
        canBeShort = trend.largestAmount.wholeUnits >= Self.leastUnitsToShorten
        if trend.hasOverlap {
            remarks.append(Trend.overlapNote)
        }
    }

    private mutating func describeCell(
        of row: Trend.Row,
        in period: TrendPeriod?,
        of outcome: TrendOutcome
    ) {
        let average = "average \(row.average.grouped)"
        cellTitle = "\(row.title(by: outcome.request.grouping)), \(period?.title ?? outcome.range)"
        cellFigures =
            period == nil
            ? "\(row.total) · \(average)"
            : "\(row.amounts[column]) · total \(row.total.grouped) · \(average)"
    }
}

extension TrendViewState.Row {
    fileprivate init(_ row: Trend.Row, in outcome: TrendOutcome?, isSelected: Bool) {
        let figures = (row.amounts + [row.total, row.average]).map(\.decimal)
        let title = row.title(by: outcome?.request.grouping ?? .category)
        self.init(
            name: outcome?.indentedTitle(of: row) ?? title,
            isSelected: isSelected,
            isSum: row.isSubtotal || row.id == .total,
            amounts: row.amounts.map(TrendViewState.Figure.init),
            total: TrendViewState.Figure(row.total),
            average: TrendViewState.Figure(row.average),
            chart: Sparkline(row).characters,
            copyText: ([title] + figures).tabSeparated
        )
    }
}

extension TrendViewState.Figure {
    fileprivate init(_ amount: Money) {
        let sign = amount.minorUnits < 0 ? "-" : ""
        self.init(
            exact: amount.grouped,
            short: sign + amount.magnitude.wholeUnits.grouped,
            isZero: amount.minorUnits == 0,
            isIncome: amount.minorUnits > 0
        )
    }
}

extension Money {
    /// The nearest whole number of dollars, say.
    fileprivate var wholeUnits: Int {
        let minorUnitsInOne = repeatElement(10, count: currency.decimals).reduce(1, *)
        return divided(by: minorUnitsInOne).minorUnits
    }
}
