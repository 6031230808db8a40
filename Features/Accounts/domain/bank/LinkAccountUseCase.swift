/// Has a remote account sync into one that the books already have, instead of into a new one.
struct LinkAccountUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ remote: RemoteAccount, to name: String) async -> Result<
        Change<Account>, AccountsError
    > {
        await repository.change { books in
            let account = try books.openAccount(named: name)
            let currency = remote.balance.amount.currency
            guard currency == account.currency else {
                throw AccountsError.bank(.otherCurrency(remote: currency, account: account.name))
            }
            if try !books.bankLinks().contains(where: {
                $0.remote == remote.id && $0.accountID == account.id
            }) {
                try books.save(BankLink(remote: remote.id, accountID: account.id))
            }
            return Change(account, "Linked \(account.name) to \(remote.name) at \(remote.bank)")
        }
    }
}
