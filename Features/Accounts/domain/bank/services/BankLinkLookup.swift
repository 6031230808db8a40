import CoreDomain

/// An account in the books, with its tie to the bank.
struct LinkedAccount: Sendable {
    let account: Account
    let link: BankLink
}

/// Finds out how accounts are tied to the bank.
struct BankLinkLookup {
    let accounts: any AccountStore
    let links: any BankLinkStore

    /// The accounts that a sync is for.
    func openAccounts() throws -> [LinkedAccount] {
        let openAccounts = try accounts.all().filter { !$0.isClosed }
        return try openAccounts.compactMap { account in
            try link(of: account).map { LinkedAccount(account: account, link: $0) }
        }
    }

    /// The account with this name, which must be open and linked.
    func openAccount(named name: String) throws -> LinkedAccount {
        let account = try AccountLookup(accounts).openAccount(named: name)
        guard let link = try link(of: account) else {
            throw AccountsError.bank(.notLinked(account.name))
        }
        return LinkedAccount(account: account, link: link)
    }

    func snapshot(of account: Account, at now: Timestamp) throws -> AccountSnapshot {
        let link = try link(of: account)
        let age = link?.checkedAt.map { max(.zero, now - $0) }
        return AccountSnapshot(account: account, isLinked: link != nil, age: age)
    }

    func link(of account: Account) throws -> BankLink? {
        try links.all().first { $0.accountID == account.id }
    }
}
