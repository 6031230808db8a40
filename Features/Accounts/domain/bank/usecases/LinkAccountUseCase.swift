/// Has an account at the bank sync into one that the books already have, instead of a new one.
struct LinkAccountUseCase: Sendable {
    let books: Books

    func execute(_ remote: RemoteAccount, to name: String) async -> ChangeResult<Account> {
        await books.change(\.accounts, \.bankLinks) { accounts, links in
            let account = try AccountLookup(accounts).openAccount(named: name)
            guard remote.currency == account.currency else {
                let problem = BankProblem.otherCurrency(
                    remote: remote.currency,
                    account: account.name
                )
                throw AccountsError.bank(problem)
            }

            let oldLink = try BankLinkLookup(accounts: accounts, links: links).link(of: account)
            try links.save(link(from: account, to: remote.id, replacing: oldLink))

            let action = BankAction.linked(
                accountName: account.name,
                remoteName: remote.name,
                bankName: remote.bank
            )
            return Change(account, .bank(action))
        }
    }

    /// A link to the same account at the bank keeps its progress, also under a new version's id.
    private func link(
        from account: Account,
        to remote: RemoteAccount.ID,
        replacing oldLink: BankLink?
    ) -> BankLink {
        guard var link = oldLink, link.remote == remote || link.remote.mayBeOtherVersion(of: remote)
        else { return BankLink(remote: remote, accountID: account.id) }

        link.remote = remote
        return link
    }
}
