@testable import Accounts

struct FakeAccountStore: AccountStore {
    let storage: FakeStorage

    func all() -> [Account] {
        let accounts = storage.tables.accounts.values.map(withMovement)
        let byName = accounts.sorted { first, second in
            first.name.lowercased() < second.name.lowercased()
        }
        return byName.filter { !$0.isClosed } + byName.filter(\.isClosed)
    }

    func save(_ account: Account) -> Account {
        var saved = account
        if !saved.isSaved {
            storage.lasting.lastAccountID += 1
            saved.id = storage.lasting.lastAccountID
        }
        storage.tables.accounts[saved.id] = saved
        return saved
    }

    private func withMovement(_ stored: Account) -> Account {
        var account = stored
        let filter = TransactionFilter(accountID: account.id)
        account.movement = FakeTotalsQuery(storage: storage).sum(matching: filter)
        return account
    }
}
