/// One account's statement in an OFX file.
struct OFXSection {
    /// One transaction, with the bank's word for its kind, such as `DEBIT` or `ATM`.
    struct Entry {
        let row: WrittenStatement.Row
        let type: String
    }

    var isCard = false
    /// The values that stand outside any transaction.
    var fields = OFXFields(line: 0)
    var entries: [Entry] = []

    var accountID: String { fields["ACCTID"] }
    var currency: String { fields["CURDEF"] }
    var isEmpty: Bool { entries.isEmpty && accountID.isEmpty }

    var ledgerBalance: WrittenStatement.LedgerBalance {
        WrittenStatement.LedgerBalance(
            date: fields.day("LEDGERBAL DTASOF"),
            amount: fields["LEDGERBAL BALAMT"]
        )
    }
}
