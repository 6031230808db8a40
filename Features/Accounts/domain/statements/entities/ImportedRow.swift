import CoreDomain

/// A row as its bank gave it. It is kept when its transaction is edited or deleted, so that the
/// next statement does not bring the row back.
struct ImportedRow: Hashable, Sendable {
    /// The id for a row that never had a transaction, because the bank had already corrected it.
    static let noTransaction: Transaction.ID = 0

    var transactionID: Transaction.ID
    let origin: StatementOrigin
    let date: CalendarDay
    let amount: Int
    let fingerprint: Fingerprint
    var bankID = ""
}

extension ImportedRow {
    init(_ row: BankStatement.Row, from origin: StatementOrigin, transactionID: Transaction.ID) {
        self.init(
            transactionID: transactionID,
            origin: origin,
            date: row.date,
            amount: row.amount,
            fingerprint: row.fingerprint,
            bankID: row.bankID
        )
    }
}
