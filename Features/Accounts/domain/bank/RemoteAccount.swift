/// An account as the bank's server has it.
struct RemoteAccount: Equatable, Sendable, Identifiable {
    /// An account's id is unique only within its organisation.
    struct ID: Hashable, Sendable {
        let organisation: String
        let account: String
    }

    let id: ID
    let name: String
    let bank: String
    let balance: BankStatement.Balance
    /// Posted ones only.
    var rows: [BankStatement.Row] = []
}

/// What the server sent. Its own messages can come beside good data.
struct BankReply: Equatable, Sendable {
    var accounts: [RemoteAccount] = []
    var messages: [String] = []

    /// Adds the reply for a later window.
    mutating func add(_ later: BankReply) {
        messages += later.messages.filter { !messages.contains($0) }
        for var account in later.accounts {
            guard let index = accounts.firstIndex(where: { $0.id == account.id }) else {
                accounts.append(account)
                continue
            }
            let known = Set(accounts[index].rows.map(\.bankID))
            account.rows =
                accounts[index].rows
                + account.rows.filter { $0.bankID.isEmpty || !known.contains($0.bankID) }
            accounts[index] = account
        }
    }
}
