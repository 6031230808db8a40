import CoreDomain

@testable import Accounts

struct FakeCashFlowQuery: CashFlowQuery {
    /// What the parts that make one flow have in common.
    private struct Key: Hashable {
        let accountID: Account.ID
        let firstDayOfSpan: CalendarDay
        let category: String?
        let names: [String]
        let isUncategorisedIncome: Bool
    }

    let storage: FakeStorage

    func flows(
        in days: ClosedRange<CalendarDay>,
        by grouping: TrendRequest.Grouping,
        convertingInto target: Currency?
    ) -> [CashFlow] {
        let filter = TransactionFilter(from: days.lowerBound, to: days.upperBound)
        var flows: [Key: CashFlow] = [:]

        for row in FakeTransactionStore(storage: storage).all(matching: filter) {
            let needsRate = target != nil && target != row.amount.currency
            for part in parts(of: row, names: names(of: row, by: grouping)) {
                let key = Key(
                    accountID: row.accountID,
                    firstDayOfSpan: needsRate ? row.date : Month(of: row.date).first,
                    category: part.category,
                    names: part.names,
                    isUncategorisedIncome: row.isUncategorised && row.amount.minorUnits > 0
                )
                // The rows come newest first, so the last to be added has the earliest day.
                let sum = part.amount.minorUnits + (flows[key]?.amount.minorUnits ?? 0)
                flows[key] = CashFlow(
                    day: part.day,
                    amount: Money(sum, row.amount.currency),
                    category: part.category,
                    names: part.names
                )
            }
        }
        return Array(flows.values)
    }

    private func parts(of row: Transaction, names: [String]) -> [CashFlow] {
        guard !row.isUncategorised else {
            return [CashFlow(day: row.date, amount: row.amount, category: nil, names: names)]
        }
        return row.categorisedParts.map { part in
            CashFlow(day: row.date, amount: part.amount, category: part.category, names: names)
        }
    }

    private func names(of row: Transaction, by grouping: TrendRequest.Grouping) -> [String] {
        switch grouping {
        case .category: []
        case .payee: [row.payee]
        case .tag: row.tags
        case .account: [row.accountName]
        }
    }
}
