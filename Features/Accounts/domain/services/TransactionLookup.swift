/// Finds the transactions that a use case is about to change.
///
///     let row = try TransactionLookup(accounts, transactions).editable(12)
struct TransactionLookup {
    private let accounts: any AccountStore
    private let transactions: any TransactionStore

    init(_ accounts: any AccountStore, _ transactions: any TransactionStore) {
        self.accounts = accounts
        self.transactions = transactions
    }

    /// The transaction with this id, which must exist and be in an open account.
    func editable(_ id: Transaction.ID) throws -> Transaction {
        guard let transaction = try transactions.find(id) else {
            throw AccountsError.unknownTransaction(id)
        }
        try requireOpenAccount(of: transaction)
        return transaction
    }

    /// What is now stored for a transaction that a screen has shown.
    func current(of seen: Transaction) throws -> Transaction {
        guard let transaction = try transactions.find(seen.id) else {
            throw AccountsError.removedElsewhere
        }
        try requireOpenAccount(of: transaction)
        return transaction
    }

    /// Whether any of an account's transactions is reconciled.
    func hasReconciled(in account: Account) throws -> Bool {
        let reconciled = TransactionFilter(accountID: account.id, statuses: [.reconciled])
        return try !transactions.page(matching: reconciled, skipping: 0, limit: 1).isEmpty
    }

    private func requireOpenAccount(of transaction: Transaction) throws {
        try AccountLookup(accounts).account(withID: transaction.accountID)?.requireOpen()
    }
}
