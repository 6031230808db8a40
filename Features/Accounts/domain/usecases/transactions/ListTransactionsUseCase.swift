import CoreDomain

/// One page of a register, newest first.
struct ListTransactionsUseCase: Sendable {
    let repository: any BooksRepository

    /// With no `size`, the first page holds every transaction.
    func execute(_ draft: FilterDraft, page: Int = 1, size: Int?) async -> Result<Page<RegisterLine>, AccountsError> {
        await repository.read { books in
            let filter = try books.filter(typed: draft)
            let size = min(size ?? .max, .max - 1)
            let skipped = (page - 1) * size
            let found = try books.transactions(filter, skipping: skipped, limit: size + 1)
            var balance = try balance(under: filter, skipping: skipped, in: books)
            let lines = found.prefix(size).map { transaction in
                defer { balance? -= transaction.amount.minorUnits }
                return RegisterLine(
                    transaction: transaction, balance: balance.map { Money($0, transaction.amount.currency) })
            }
            return Page(items: lines, number: page, hasMore: found.count > size)
        }
    }

    /// Works back from the present balance, so that the first page costs the same however long the books are.
    private func balance(under filter: TransactionFilter, skipping: Int, in books: any Books) throws -> Int? {
        let unbroken = TransactionFilter(accountID: filter.accountID, from: filter.from, to: filter.to)
        guard filter == unbroken, let account = try books.accounts().first(where: { $0.id == filter.accountID })
        else { return nil }
        var later = 0
        if let to = filter.to, case let next = to.adding(days: 1), next > to {
            later = try books.total(of: TransactionFilter(accountID: account.id, from: next))
        }
        return try account.balance.minorUnits - later - books.total(of: filter, limit: skipping)
    }
}
