extension PayeeRow {
    init(_ transaction: Transaction) {
        self.init(
            id: transaction.id,
            accountID: transaction.accountID,
            date: transaction.date,
            amount: transaction.amount.minorUnits,
            payee: transaction.payee,
            originalPayee: transaction.originalPayee,
            note: transaction.note,
            filing: Filing(of: transaction)
        )
    }
}

extension Filing {
    fileprivate init?(of transaction: Transaction) {
        if transaction.counterpart != nil {
            self = .transfer
        } else if let category = transaction.category {
            self = .category(category)
        } else if !transaction.splits.isEmpty {
            self = .split
        } else {
            return nil
        }
    }
}
