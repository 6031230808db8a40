/// A closed account keeps its history and its balance, and takes no more changes until it is reopened.
struct CloseAccountUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ name: String, isClosed: Bool) async -> Result<Change<Account>, AccountsError> {
        await repository.change { books in
            var account = try books.account(named: name)
            guard account.isClosed != isClosed else {
                throw isClosed
                    ? AccountsError.accountClosed(account.name) : .accountOpen(account.name)
            }
            account.isClosed = isClosed
            let rest =
                account.balance.minorUnits == 0 ? "" : ", which still holds \(account.balance)"
            return Change(
                try books.save(account),
                "\(isClosed ? "Closed" : "Reopened") \(account.name)\(rest)"
            )
        }
    }
}
