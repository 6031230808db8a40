/// Works out the history of net worth in each currency.
struct NetWorthCalculator {
    let totals: any TotalsQuery

    /// The user's main currency comes first.
    func histories(of accounts: [Account], present: Month) throws -> [NetWorth] {
        try currencies(of: accounts).map { currency in
            var changes: [Month: Int] = [:]
            for account in accounts where account.currency == currency {
                try changes.merge(monthlyChanges(of: account), uniquingKeysWith: +)
            }
            return NetWorth(currency: currency, changes: changes, present: present)
        }
    }

    /// The opening balance counts from when the account was opened, or from its first
    /// transaction if that is older.
    private func monthlyChanges(of account: Account) throws -> [Month: Int] {
        var changes = try totals.monthlyMovement(of: account)
        let openingMonth = Month(of: account.openedOn)
        let firstMonth = changes.keys.reduce(openingMonth, min)
        changes[firstMonth, default: 0] += account.opening.minorUnits
        return changes
    }

    /// The currency with the most open accounts comes first. Among equals, the usual currency
    /// leads and the rest follow by code.
    private func currencies(of accounts: [Account]) -> [Currency] {
        let openAccounts = Dictionary(grouping: accounts.filter { !$0.isClosed }, by: \.currency)
        let usual = accounts.usualCurrency

        return Set(accounts.map(\.currency)).sorted { first, second in
            let firstCount = openAccounts[first]?.count ?? 0
            let secondCount = openAccounts[second]?.count ?? 0
            guard firstCount == secondCount else { return firstCount > secondCount }
            guard first != usual, second != usual else { return second != usual }
            return first < second
        }
    }
}
