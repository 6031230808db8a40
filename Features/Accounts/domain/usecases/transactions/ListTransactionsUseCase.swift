import CoreDomain

/// One page of a register, newest first.
struct ListTransactionsUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ draft: FilterDraft, _ request: PageRequest) async -> Result<
        Page<RegisterLine>, AccountsError
    > {
        await repository.read { books in
            let filter = try books.filter(typed: draft)
            let found = try books.transactions(
                filter,
                skipping: request.skipped,
                limit: request.limit
            )
            var balance = try balance(under: filter, skipping: request.skipped, in: books)
            let lines = found.map { transaction in
                defer { balance? -= transaction.amount.minorUnits }
                return RegisterLine(
                    transaction: transaction,
                    balance: balance.map { Money($0, transaction.amount.currency) }
                )
            }
            return request.page(of: lines)
        }
    }

    /// Works back from the present balance, so that the first page costs the same however long the books are.
    private func balance(under filter: TransactionFilter, skipping: Int, in books: any Books) throws
        -> Int?
    {
        let unbroken = TransactionFilter(
            accountID: filter.accountID,
            from: filter.from,
            to: filter.to
        )
        guard filter == unbroken,
            let account = try books.accounts().first(where: { $0.id == filter.accountID })
        else { return nil }
        var later = 0
        if let to = filter.to, case let next = to.adding(days: 1), next > to {
            later = try books.total(of: TransactionFilter(accountID: account.id, from: next))
        }
        return try account.balance.minorUnits - later - books.total(of: filter, limit: skipping)
    }
}
