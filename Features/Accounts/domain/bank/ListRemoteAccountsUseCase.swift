import CoreDomain

struct RemoteAccountList: Equatable, Sendable {
    let accounts: [RemoteAccount]
    /// The name of the account in the books that each is linked to.
    let linked: [RemoteAccount.ID: String]
    /// The open accounts that could be linked.
    let candidates: [Account]
    let messages: [String]

    /// Takes a number that counts from 1, or else a name or an id.
    func account(called typed: String) throws(AccountsError) -> RemoteAccount {
        if let number = Int(typed), number > 0, number <= accounts.count {
            return accounts[number - 1]
        }
        let named = accounts.filter {
            Name.key($0.name) == Name.key(typed) || $0.id.account == typed
        }
        if named.count == 1 { return named[0] }
        throw .bank(.unknownRemoteAccount(typed, known: accounts.map(\.name)))
    }
}

struct ListRemoteAccountsUseCase: Sendable {
    let bank: BankService
    let books: Books

    func execute() async -> Result<RemoteAccountList, AccountsError> {
        await .catching {
            let reply = try await bank.balances()
            return try await books.read(\.accounts, \.bankLinks) { accountStore, links in
                let accounts = try accountStore.all()
                var linked: [RemoteAccount.ID: String] = [:]
                for link in try links.all() {
                    linked[link.remote] = accounts.first { $0.id == link.accountID }?.name
                }
                return RemoteAccountList(
                    accounts: reply.accounts,
                    linked: linked,
                    candidates: accounts.filter { !$0.isClosed },
                    messages: reply.messages
                )
            }.get()
        }
    }
}
