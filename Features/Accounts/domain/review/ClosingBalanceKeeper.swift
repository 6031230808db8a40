/// Remembers the latest balance that a bank has given, which the review offers for reconciling.
struct ClosingBalanceKeeper {
    private let closingBalances: any ClosingBalanceStore

    init(_ closingBalances: any ClosingBalanceStore) {
        self.closingBalances = closingBalances
    }

    /// An older statement does not replace a newer one's balance.
    func keep(_ balance: BankStatement.Balance?, of account: Account) throws {
        guard let balance else { return }

        if let known = try closingBalances.balance(of: account) {
            guard balance != known, balance.date >= known.date else { return }
        }
        try closingBalances.save(balance, of: account)
    }
}
