/// Closes or reopens an account. A closed account keeps its history and its balance, and takes
/// no changes.
struct CloseAccountUseCase: Sendable {
    let books: Books

    func execute(_ name: String, isClosed: Bool) async -> ChangeResult<Account> {
        await books.change(\.accounts) { accounts in
            var account = try AccountLookup(accounts).account(named: name)
            if isClosed {
                try account.requireOpen()
            } else if !account.isClosed {
                throw AccountsError.accountOpen(account.name)
            }

            account.isClosed = isClosed
            try accounts.save(account)
            return Change(account, isClosed ? .closedAccount(account) : .reopenedAccount(account))
        }
    }
}
