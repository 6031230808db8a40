import CoreDomain

/// Finds out how an account is tied to the bank.
struct BankLinkLookup {
    let accounts: any AccountStore
    let links: any BankLinkStore

    func link(ofAccountNamed name: String) throws -> BankLink {
        let account = try AccountLookup(accounts).openAccount(named: name)
        guard let link = try links.all().first(where: { $0.accountID == account.id }) else {
            throw AccountsError.bank(.notLinked(account.name))
        }
        return link
    }

    func snapshot(of account: Account, at now: Timestamp) throws -> AccountSnapshot {
        let link = try links.all().first { $0.accountID == account.id }
        return AccountSnapshot(
            account: account,
            isLinked: link != nil,
            age: link?.checkedAt.map { max(.zero, now - $0) }
        )
    }
}
