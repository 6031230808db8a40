/// Keeps one balance for each account, as a statement gave it.
protocol ClosingBalanceStore {
    func balance(of account: Account) throws -> BankStatement.Balance?

    /// Replaces the account's earlier one.
    func save(_ balance: BankStatement.Balance, of account: Account) throws
}
