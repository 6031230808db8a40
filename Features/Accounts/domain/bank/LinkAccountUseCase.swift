/// Has a remote account sync into one that the books already have, instead of into a new one.
struct LinkAccountUseCase: Sendable {
    let books: Books

    func execute(_ remote: RemoteAccount, to name: String) async -> Result<
        Change<Account>, AccountsError
    > {
        await books.change(\.accounts, \.bankLinks) { accounts, links in
            let account = try AccountLookup(accounts).openAccount(named: name)
            let currency = remote.balance.amount.currency
            guard currency == account.currency else {
                throw AccountsError.bank(.otherCurrency(remote: currency, account: account.name))
            }
            if try !links.all().contains(where: {
                $0.remote == remote.id && $0.accountID == account.id
            }) {
                try links.save(BankLink(remote: remote.id, accountID: account.id))
            }
            return Change(
                account,
                .bank(
                    .linked(
                        accountName: account.name,
                        remoteName: remote.name,
                        bankName: remote.bank
                    )
                )
            )
        }
    }
}
