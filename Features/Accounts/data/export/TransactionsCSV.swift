import CoreFiles

/// The CSV export. It has one row for each transaction, even a split one, so that the amounts add
/// up and the file can be imported again.
///
///     Date,Account,Payee,Amount,Currency,Category,Note,Status,Tags
///     2026-03-14,Checking,Corner Shop,-5.00,USD,"Food=-3.00; Home=-2.00",,cleared,"Holiday, Tax"
///     2026-03-14,Checking,Transfer,-20.00,USD,[Savings],,uncleared,
struct TransactionsCSV {
    private static let header = [
        "Date", "Account", "Payee", "Amount", "Currency", "Category", "Note", "Status", "Tags",
    ]

    let text: String

    init(_ transactions: [Transaction]) {
        var writer = CSVWriter(header: Self.header)
        for transaction in transactions {
            writer.append([
                .value(transaction.date.description),
                .text(transaction.accountName),
                .text(transaction.payee),
                .value(transaction.amount.decimal),
                .value(transaction.amount.currency.code),
                .text(Self.categoryCell(of: transaction)),
                .text(transaction.note),
                .value(transaction.status.rawValue),
                .text(transaction.tags.joined(separator: ", ")),
            ])
        }
        text = writer.text
    }

    private static func categoryCell(of transaction: Transaction) -> String {
        if let counterpart = transaction.counterpart {
            return "[\(counterpart.accountName)]"
        }
        if let category = transaction.category {
            return category
        }
        let parts = transaction.splits.map { part in "\(part.category)=\(part.amount.decimal)" }
        return parts.joined(separator: "; ")
    }
}
