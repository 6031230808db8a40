/// The transactions of one account that have the same words as their payee, and the same other
/// account if they are transfers.
///
///     SHELL OIL 1163  -48.32
///     SHELL OIL 5744  -61.95
struct PayeeRows {
    struct Key: Hashable {
        let payee: PayeeWords
        /// It is `nil` where the payee is the bank's text, or where there is none.
        let bankText: PayeeWords?
        let otherAccountName: String?

        var texts: [PayeeWords] { bankText.map { [payee, $0] } ?? [payee] }

        init(of row: Transaction) {
            payee = PayeeWords(row.payee)
            bankText = row.originalPayee == row.payee ? nil : row.originalPayee.map(PayeeWords.init)
            otherAccountName = row.counterpart?.accountName
        }
    }

    let key: Key
    let rows: [Transaction]

    static func groups(of rows: [Transaction]) -> [PayeeRows] {
        Dictionary(grouping: rows, by: Key.init).map(PayeeRows.init)
    }
}
