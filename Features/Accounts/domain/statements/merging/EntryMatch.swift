/// A bank's row that an import took for a transaction which the user had entered.
///
///     2026-03-02  -50.00  Cheque to plumber   the entry
///     2026-03-05  -50.00  SHELL OIL 5512      the bank's row
///
/// Only the amounts and the dates suggest it, so each match is reported and can be parted.
struct EntryMatch: Equatable, Sendable, Identifiable {
    let entry: Transaction
    /// What the import would otherwise have added. It is not saved.
    var bankRow: Transaction
    /// Whether it was the match that cleared the entry.
    let wasUncleared: Bool

    var id: Transaction.ID { entry.id }
}

extension EntryMatch {
    /// The bank has now seen the entry, which gains its text. All else stays as it was entered.
    init(joining entered: Transaction, with bankRow: Transaction) {
        let wasUncleared = entered.status == .uncleared
        var entry = entered
        entry.originalPayee = bankRow.originalPayee
        if wasUncleared {
            entry.status = bankRow.status
        }
        self.init(entry: entry, bankRow: bankRow, wasUncleared: wasUncleared)
    }

    /// The entry as it would be without the match.
    var partedEntry: Transaction {
        var parted = entry
        parted.originalPayee = nil
        if wasUncleared {
            parted.status = .uncleared
        }
        return parted
    }

    /// The bank's row on its own. If the entry was reconciled in its place, it takes that over.
    var partedBankRow: Transaction {
        var parted = bankRow
        if wasUncleared, entry.status == .reconciled {
            parted.status = .reconciled
        }
        return parted
    }
}
