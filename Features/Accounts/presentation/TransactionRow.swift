import CoreDomain
import CorePresentation

/// A transaction as the screens and the commands show it.
struct TransactionRow {
    let id: String
    let date: String
    let account: String
    let payee: String
    let category: String
    let tags: String
    let amount: String
    let currency: String
    /// The running balance, or empty text in a list that has none.
    let balance: String
    /// `✓` once cleared, and `R` once reconciled.
    let mark: String
    let isIncome: Bool
    private let transaction: Transaction

    init(_ line: RegisterLine) {
        transaction = line.transaction
        id = String(transaction.id)
        date = transaction.date.description
        account = transaction.accountName
        payee = transaction.payee
        category = transaction.categoryText
        tags = Tag.list(of: transaction.tags)
        amount = transaction.amount.grouped
        currency = transaction.amount.currency.code
        balance = line.balance?.grouped ?? ""
        mark = Self.mark(for: transaction.status)
        isIncome = transaction.amount.minorUnits > 0
    }

    init(of transaction: Transaction) {
        self.init(RegisterLine(transaction: transaction, balance: nil))
    }

    /// Everything about it, for a side pane.
    var details: [Detail] {
        let parts = transaction.splits.map(\.label).joined(separator: "\n")
        let isSplit = !transaction.splits.isEmpty
        return [
            Detail("Payee", payee),
            Detail("Bank's text", transaction.differingBankText ?? ""),
            Detail("Amount", transaction.amount.description),
            Detail("Date", date),
            Detail("Account", account),
            isSplit ? Detail("Split", parts) : categoryDetail,
            Detail("Tags", tags),
            Detail("Status", transaction.status.rawValue),
            Detail("Balance", balance),
            Detail("Note", transaction.note),
        ]
    }

    /// Tabs part the values, so that a spreadsheet pastes each into a cell.
    var copyText: String {
        [date, payee, category, transaction.amount.decimal, currency, account].tabSeparated
    }

    private var categoryDetail: Detail {
        guard transaction.counterpart == nil else { return Detail("Transfer", category) }
        return Detail("Category", category.nonBlank ?? "none", needsAttention: category.isEmpty)
    }

    private static func mark(for status: Transaction.Status) -> String {
        switch status {
        case .uncleared: ""
        case .cleared: "✓"
        case .reconciled: "R"
        }
    }
}
