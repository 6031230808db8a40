import CoreDomain

/// Keeps what banks have said about each account, so that nothing is imported twice.
protocol ImportedRowStore {
    /// The rows that came for those days, in the order in which they came.
    func rows(of account: Account, in days: ClosedRange<CalendarDay>) throws -> [ImportedRow]

    /// The transactions that stand for a bank's row, or else those that do not. Oldest first.
    func transactions(
        of account: Account,
        in days: ClosedRange<CalendarDay>,
        imported: Bool
    ) throws -> [TransactionDigest]

    /// Adds a transaction for each row, and notes the row.
    func add(_ rows: [BankStatement.Row], to account: Account, from origin: StatementOrigin) throws

    /// Notes rows that need no new transaction.
    func note(_ rows: [ImportedRow], in account: Account) throws

    /// Makes the rows that stood for one transaction stand for another.
    func reassignRows(of oldID: Transaction.ID, to newID: Transaction.ID) throws

    /// The corrections that have come, in the order in which they came.
    func corrections(of account: Account) throws -> [ImportedCorrection]

    func note(_ correction: ImportedCorrection, in account: Account) throws
}
