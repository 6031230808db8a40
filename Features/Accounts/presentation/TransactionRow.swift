/// A transaction as the screens and the commands show it.
struct TransactionRow {
    let id: String
    let date: String
    let account: String
    let payee: String
    let category: String
    let amount: String
    let currency: String
    /// The running balance, or empty text in a list that has none.
    let balance: String
    /// `✓` once cleared, and `R` once reconciled.
    let mark: String
    let isIncome: Bool

    init(_ line: RegisterLine) {
        let transaction = line.transaction
        id = String(transaction.id)
        date = transaction.date.description
        account = transaction.accountName
        payee = transaction.payee
        category = transaction.categoryText
        amount = transaction.amount.grouped
        currency = transaction.amount.currency.code
        balance = line.balance?.grouped ?? ""
        mark = Self.mark(for: transaction.status)
        isIncome = transaction.amount.minorUnits > 0
    }

    init(of transaction: Transaction) {
        self.init(RegisterLine(transaction: transaction, balance: nil))
    }

    private static func mark(for status: Transaction.Status) -> String {
        switch status {
        case .uncleared: ""
        case .cleared: "✓"
        case .reconciled: "R"
        }
    }
}
