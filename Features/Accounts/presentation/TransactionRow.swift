/// A transaction as the screens and the commands show it.
struct TransactionRow {
    let id: String
    let date: String
    let account: String
    let payee: String
    let category: String
    let amount: String
    let currency: String
    let balance: String
    /// `✓` once cleared, and `R` once reconciled.
    let mark: String
    let isIncome: Bool

    init(_ line: RegisterLine) {
        let row = line.transaction
        (id, date, account, payee) = (
            String(row.id), row.date.description, row.accountName, row.payee
        )
        let transfer = row.counterpart.map {
            "\(row.amount.minorUnits < 0 ? "→" : "←") \($0.accountName)"
        }
        category = transfer ?? row.category ?? row.splits.map(\.category).joined(separator: " + ")
        (amount, currency, balance) = (
            row.amount.grouped, row.amount.currency.code, line.balance?.grouped ?? ""
        )
        mark = row.status == .reconciled ? "R" : row.status == .cleared ? "✓" : ""
        isIncome = row.amount.minorUnits > 0
    }

    init(of transaction: Transaction) {
        self.init(RegisterLine(transaction: transaction, balance: nil))
    }
}
