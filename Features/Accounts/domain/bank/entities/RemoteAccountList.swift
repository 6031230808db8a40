/// The accounts at the bank, and what the user needs to link them.
struct RemoteAccountList: Equatable, Sendable {
    let accounts: [RemoteAccount]
    /// The name of the account in the books that each is linked to.
    let linkedNames: [RemoteAccount.ID: String]
    /// The open accounts in the books, any of which could be linked.
    let candidates: [Account]
    let messages: [BankMessage]

    /// Takes a place in the list that counts from 1, or else a name or an id.
    func account(called typed: String) throws(AccountsError) -> RemoteAccount {
        if let place = Int(typed), place > 0, place <= accounts.count {
            return accounts[place - 1]
        }

        let namesakes = accounts.filter { account in
            Name.isSame(account.name, typed) || account.id.account == typed
        }
        guard let account = namesakes.first, namesakes.count == 1 else {
            throw .bank(.unknownRemoteAccount(typed, known: accounts.map(\.name)))
        }
        return account
    }
}
