import CoreDomain
import CorePresentation

/// What the forecast shows.
struct ForecastViewState {
    let title: String
    /// One sentence for each account that goes below zero.
    var warnings: [String] = []
    /// Such as "Today 120.00 · lowest 20.00 on 2026-04-01 · at the end 310.00 USD".
    var headline = ""
    var hasOtherAccounts = false
    var curve: BalanceCurve?
    let rows: Rows<ForecastRow>
}

/// An account's balance at the end of each day, with the labels that a chart of it needs.
struct BalanceCurve {
    let balances: [Double]
    let highest: String
    let lowest: String
    let firstDay: String
    let lastDay: String
    /// It is false for a card or a loan.
    let isBadBelowZero: Bool

    init(_ outlook: Forecast.Outlook, in forecast: Forecast) {
        var balances: [Double] = []
        let dayAfterLast = forecast.lastDay.adding(days: 1)
        let ends = outlook.points.dropFirst().map(\.date) + [dayAfterLast]
        for (point, end) in zip(outlook.points, ends) {
            let dayCount = point.date.days(apartFrom: end)
            balances += repeatElement(Double(point.balance.minorUnits), count: dayCount)
        }

        self.balances = balances
        highest = outlook.highest?.balance.grouped ?? ""
        lowest = outlook.lowest?.balance.grouped ?? ""
        firstDay = forecast.today.description
        lastDay = forecast.lastDay.description
        isBadBelowZero = !outlook.account.kind.isLiability
    }
}

/// An expected transaction as a line of a list.
struct ForecastRow {
    let date: String
    let payee: String
    /// Such as "overdue", or empty text.
    let note: String
    let amount: String
    let balance: String
    let isIncome: Bool
    let isOverdue: Bool
    let isScheduled: Bool
    let isBelowZero: Bool

    var copyText: String { [date, payee, amount, balance].tabSeparated }

    init(_ line: Forecast.Line) {
        let entry = line.entry
        date = entry.date.description
        payee = entry.payee
        note = entry.source.note
        amount = entry.amount.grouped
        balance = line.balance.grouped
        isIncome = entry.amount.minorUnits > 0
        isOverdue = entry.source == .overdue
        isScheduled = entry.scheduleID != nil
        isBelowZero = line.balance.minorUnits < 0
    }
}

/// Words the state of the forecast.
struct ForecastViewModel: ViewModel {
    let store: Store<ForecastReducer>

    var viewState: ForecastViewState {
        let state = store.state
        let rows = state.lines.rows(ForecastRow.init)
        guard let forecast = state.forecast, let outlook = state.outlook, !rows.hasFailed else {
            return ForecastViewState(title: "Forecast", rows: rows)
        }
        return ForecastViewState(outlook, in: forecast, rows: rows)
    }
}

extension ForecastViewState {
    init(_ outlook: Forecast.Outlook, in forecast: Forecast, rows: Rows<ForecastRow>) {
        let parts = [
            "Today \(outlook.balanceToday.grouped)",
            outlook.lowest.map { point in "lowest \(point.balance.grouped) on \(point.date)" },
            "then \(outlook.closingBalance)",
        ]
        self.init(
            title: "Forecast for \(outlook.account.name) to \(forecast.lastDay)",
            warnings: forecast.warnings,
            headline: parts.compactMap(\.self).joined(separator: " · "),
            hasOtherAccounts: forecast.outlooks.count > 1,
            curve: outlook.lines.isEmpty ? nil : BalanceCurve(outlook, in: forecast),
            rows: rows
        )
    }
}
