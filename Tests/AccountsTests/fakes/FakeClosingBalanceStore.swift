@testable import Accounts

struct FakeClosingBalanceStore: ClosingBalanceStore {
    let storage: FakeStorage

    func balance(of account: Account) -> BankStatement.Balance? {
        storage.tables.closingBalances[account.id]
    }

    func save(_ balance: BankStatement.Balance, of account: Account) {
        storage.tables.closingBalances[account.id] = balance
    }
}
