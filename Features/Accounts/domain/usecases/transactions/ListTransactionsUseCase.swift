import CoreDomain

/// Gives one page of a register, newest first, with a running balance where one makes sense.
struct ListTransactionsUseCase: Sendable {
    let books: Books

    func execute(
        _ draft: FilterDraft,
        _ request: PageRequest
    ) async -> Result<Page<RegisterLine>, AccountsError> {
        await books.read(\.accounts, \.transactions, \.categories, \.tags, \.totals) {
            accounts,
            transactions,
            categories,
            tags,
            totals in
            let account = try draft.account.map(AccountLookup(accounts).account(named:))
            let resolver = FilterResolver(categories: categories, tags: tags)
            let filter = try resolver.filter(from: draft, in: account)

            let rows = try transactions.page(
                matching: filter,
                skipping: request.skipped,
                limit: request.limit
            )
            var topBalance: Money?
            if let account, filter.narrowsOnlyByAccountAndDate {
                topBalance = try balance(of: account, filter, skipping: request.skipped, totals)
            }
            return request.page(of: lines(for: rows, topBalance: topBalance))
        }
    }

    /// The balance after the page's first row. It works back from the present balance, so that
    /// the first page costs the same however long the books are.
    private func balance(
        of account: Account,
        _ filter: TransactionFilter,
        skipping skippedRows: Int,
        _ totals: any TotalsQuery
    ) throws -> Money {
        var newerMovement = try totals.sum(ofNewest: skippedRows, matching: filter)
        if let lastDay = filter.to {
            let nextDay = lastDay.adding(days: 1)
            // The calendar's last day has no day after it.
            if nextDay > lastDay {
                let later = TransactionFilter(accountID: account.id, from: nextDay)
                newerMovement += try totals.sum(matching: later)
            }
        }
        return Money(account.balance.minorUnits - newerMovement, account.currency)
    }

    private func lines(for rows: [Transaction], topBalance: Money?) -> [RegisterLine] {
        guard var balance = topBalance else {
            return rows.map { RegisterLine(transaction: $0, balance: nil) }
        }
        var lines: [RegisterLine] = []
        for row in rows {
            lines.append(RegisterLine(transaction: row, balance: balance))
            balance = Money(balance.minorUnits - row.amount.minorUnits, balance.currency)
        }
        return lines
    }
}
