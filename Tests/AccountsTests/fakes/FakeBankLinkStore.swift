import CoreDomain

@testable import Accounts

/// The links to the bank, in memory.
struct FakeBankLinkStore: BankLinkStore {
    typealias Table = [BankLink]
    /// When the server last answered for each account, which undo does not take back.
    typealias Checks = [Account.ID: Timestamp]

    let storage: FakeStorage

    func all() -> [BankLink] {
        storage.tables.bankLinks.map { stored in
            var link = stored
            link.checkedAt = storage.lasting.bankChecks[link.accountID]
            return link
        }
    }

    func save(_ link: BankLink) {
        var stored = link
        stored.checkedAt = nil
        storage.tables.bankLinks.removeAll { other in
            other.accountID == link.accountID || other.remote == link.remote
        }
        storage.tables.bankLinks.append(stored)
        if let time = link.checkedAt {
            storage.lasting.bankChecks[link.accountID] = time
        }
    }
}
