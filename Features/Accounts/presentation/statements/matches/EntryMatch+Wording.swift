import CorePresentation

extension EntryMatch {
    /// Such as "Matched #4 Plumber (2026-03-02) with the bank's SHELL OIL (2026-03-05), -50.00 USD."
    var text: String {
        "Matched #\(entry.id) \(entry.payee) (\(entry.date)) with the bank's \(bankText) "
            + "(\(bankRow.date)), \(bankRow.amount)."
    }

    var bankText: String { bankRow.originalPayee ?? bankRow.payee }
}

extension EntryMatch: Filterable {
    var filterText: String { "\(entry.filterText) \(bankRow.date)" }
}

extension EntryMatch: JSONConvertible {
    var json: JSON {
        [
            "id": entry.id,
            "payee": entry.payee,
            "original_payee": bankText,
            "account": entry.accountName,
            "date": entry.date,
            "bank_date": bankRow.date,
            "amount": bankRow.amount,
        ]
    }
}

extension PartedMatch: JSONConvertible {
    var json: JSON { ["entry": entry, "added": added] }
}
