/// What one of a bank's corrections did, of which the user is told.
enum CorrectionOutcome: Equatable, Sendable {
    case replaced(Transaction, with: Transaction)
    case deleted(Transaction)
    /// The transaction is reconciled, split or part of a transfer, so only the user may change it.
    /// The bank's amount is `nil` if the bank has deleted it.
    case leftToUser(Transaction, bankAmount: Money?)
    /// The corrected row has not been imported. A replacement is added in its own right.
    case originalMissing(correction: Transaction, BankStatement.Correction.Action)
    /// A row of this statement is left out, because the bank has corrected it since.
    case originalSkipped(Transaction)

    var changesBooks: Bool {
        switch self {
        case .replaced, .deleted: true
        case .leftToUser, .originalMissing, .originalSkipped: false
        }
    }
}

extension CorrectionOutcome {
    /// What replacing `original` with `row` does to its transaction. The amount is the bank's to
    /// say, but a date or a payee that the user has changed is kept, as are category and note.
    static func replacing(
        _ transaction: Transaction,
        importedAs original: ImportedRow,
        with row: BankStatement.Row
    ) -> CorrectionOutcome {
        let amount = Money(row.amount, transaction.amount.currency)
        let isPlain = transaction.splits.isEmpty && transaction.counterpart == nil
        guard transaction.status != .reconciled, isPlain || amount == transaction.amount else {
            return .leftToUser(transaction, bankAmount: amount)
        }

        var corrected = transaction
        corrected.amount = amount
        if transaction.date == original.date {
            corrected.date = row.date
        }
        if !row.payee.isEmpty {
            corrected.originalPayee = row.originalPayee.isEmpty ? row.payee : row.originalPayee
        }
        if Fingerprint(of: transaction.payee) == original.fingerprint, !row.payee.isEmpty {
            corrected.payee = row.payee
        }
        if transaction.note.isEmpty {
            corrected.note = row.note
        }
        return .replaced(transaction, with: corrected)
    }

    /// Deleting one side of a transfer would take the other from an account that is not imported.
    static func deleting(_ transaction: Transaction) -> CorrectionOutcome {
        guard transaction.status != .reconciled, transaction.counterpart == nil else {
            return .leftToUser(transaction, bankAmount: nil)
        }
        return .deleted(transaction)
    }
}
