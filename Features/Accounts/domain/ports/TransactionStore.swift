/// Keeps the transactions, with their splits.
protocol TransactionStore {
    func find(_ id: Transaction.ID) throws -> Transaction?

    /// Every transaction that the filter admits, newest first.
    func all(matching filter: TransactionFilter) throws -> [Transaction]

    /// A stretch of what `all(matching:)` gives.
    func page(matching filter: TransactionFilter, skipping: Int, limit: Int) throws -> [Transaction]

    /// Adds or updates a transaction, and returns it with its id.
    @discardableResult
    func save(_ transaction: Transaction) throws -> Transaction

    func delete(_ transaction: Transaction) throws

    func setStatus(_ status: Transaction.Status, of ids: [Transaction.ID]) throws
}
