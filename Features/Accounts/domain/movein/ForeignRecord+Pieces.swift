extension ForeignRecord: Matchable {
    /// What becomes one transaction.
    struct Piece {
        var row: BankStatement.Row
        /// Both sides of a transfer have the same one.
        var transferNumber: Int?
    }

    var fingerprint: Fingerprint { Fingerprint(of: payee) }

    /// A transaction is a transfer, or has categories, or has neither. A record that mixes these
    /// becomes several transactions.
    func pieces(in currency: Currency) -> [Piece] {
        var splits: [Transaction.Split] = []
        var uncategorised: [Int] = []
        var transfers: [Piece] = []

        for part in parts {
            if case .numberedTransfer(let number) = part.purpose {
                transfers.append(Piece(row: row(of: part.amount), transferNumber: number))
            } else if let category = part.purpose.category {
                splits.append(
                    Transaction.Split(category: category, amount: Money(part.amount, currency))
                )
            } else {
                uncategorised.append(part.amount)
            }
        }

        var pieces = splits.isEmpty ? [] : [Piece(row: row(of: splits))]
        if !uncategorised.isEmpty {
            pieces.append(Piece(row: row(of: uncategorised.reduce(0, +))))
        }
        return pieces + transfers
    }

    private func row(of splits: [Transaction.Split]) -> BankStatement.Row {
        var row = row(of: splits.reduce(0) { sum, split in sum + split.amount.minorUnits })
        if splits.count == 1 {
            row.category = splits.first?.category
        } else {
            row.splits = splits
        }
        return row
    }

    private func row(of amount: Int) -> BankStatement.Row {
        var row = BankStatement.Row(
            date: date,
            amount: amount,
            payee: payee,
            fingerprint: fingerprint
        )
        row.originalPayee = originalPayee
        row.note = note
        row.status = status
        return row
    }
}
