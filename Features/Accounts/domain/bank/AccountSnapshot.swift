import CoreDomain

/// An account as stored, and how fresh that is.
struct AccountSnapshot: Equatable, Sendable, Identifiable {
    let account: Account
    let isLinked: Bool
    /// The time since the bank last answered for it.
    let age: Duration?
    /// What a refresh brought.
    var refreshed: SyncOutcome?
    /// Why a refresh brought nothing.
    var failure: AccountsError?

    var id: Int { account.id }
}

extension Books {
    func link(ofAccountNamed name: String) throws -> BankLink {
        let account = try openAccount(named: name)
        guard let link = try bankLinks().first(where: { $0.accountID == account.id }) else {
            throw AccountsError.bank(.notLinked(account.name))
        }
        return link
    }

    func snapshot(of account: Account, at now: Timestamp) throws -> AccountSnapshot {
        let link = try bankLinks().first { $0.accountID == account.id }
        return AccountSnapshot(
            account: account,
            isLinked: link != nil,
            age: link?.checkedAt.map { max(.zero, now - $0) }
        )
    }
}
