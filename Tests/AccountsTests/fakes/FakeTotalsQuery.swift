import CoreDomain

@testable import Accounts

struct FakeTotalsQuery: TotalsQuery {
    /// What the parts that make one `CategoryTotal` have in common.
    private struct Group: Hashable {
        let category: String?
        let currency: Currency
        var isUncategorisedIncome = false
    }

    let storage: FakeStorage

    func sum(matching filter: TransactionFilter) -> Int {
        sum(of: rows(filter))
    }

    func count(matching filter: TransactionFilter) -> Int {
        rows(filter).count
    }

    func sum(ofNewest count: Int, matching filter: TransactionFilter) -> Int {
        sum(of: rows(filter).prefix(count))
    }

    func byCategory(in month: Month) -> [CategoryTotal] {
        var sums: [Group: Int] = [:]
        for row in rows(TransactionFilter(from: month.first, to: month.last)) {
            let currency = row.amount.currency
            for part in row.categorisedParts {
                let group = Group(category: part.category, currency: currency)
                sums[group, default: 0] += part.amount.minorUnits
            }
            if row.isUncategorised {
                var group = Group(category: nil, currency: currency)
                group.isUncategorisedIncome = row.amount.minorUnits > 0
                sums[group, default: 0] += row.amount.minorUnits
            }
        }
        return sums.map { group, sum in
            CategoryTotal(category: group.category, amount: Money(sum, group.currency))
        }
    }

    func monthlyMovement(of account: Account) -> [Month: Int] {
        let accountRows = rows(TransactionFilter(accountID: account.id))
        return Dictionary(grouping: accountRows) { Month(of: $0.date) }.mapValues(sum(of:))
    }

    func bankedMovement(
        of account: Account,
        through day: CalendarDay,
        unclearedBefore: CalendarDay
    ) -> Int {
        let banked = rows(TransactionFilter(accountID: account.id, to: day)).filter { row in
            row.status != .uncleared || row.date < unclearedBefore
        }
        return sum(of: banked)
    }

    func turnover() -> Double {
        let transactions = storage.tables.transactions.values
        var amounts = storage.tables.accounts.values.map(\.opening)
        amounts += transactions.map(\.amount)
        amounts += transactions.flatMap(\.splits).map(\.amount)
        return amounts.map { Double($0.magnitude.minorUnits) }.reduce(0, +)
    }

    private func rows(_ filter: TransactionFilter) -> [Transaction] {
        FakeTransactionStore(storage: storage).all(matching: filter)
    }

    private func sum(of rows: some Sequence<Transaction>) -> Int {
        rows.map(\.amount.minorUnits).reduce(0, +)
    }
}
