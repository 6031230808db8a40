import CoreDomain

/// Reads the transactions that Mint exported. Their amounts have no signs.
///
///     Date,Description,Original Description,Amount,Transaction Type,Category,Account Name
///     11/23/2026,Bakery,SQ *BAKERY 0423,5.25,debit,Coffee Shops,Visa
enum MintReader {
    private static let transferCategories = [
        "Transfer", "Credit Card Payment", "Transfer for Cash Spending",
    ]

    static func recognises(_ header: ExportTable.Header) -> Bool {
        header.has("date", "description", "amount", "transaction type", "account name")
    }

    static func books(in table: ExportTable) -> WrittenBooks {
        var books = WrittenBooks(source: .mint, notes: table.notes, decimalMark: .point)
        books.note(.noOpeningBalances, on: nil)

        for row in table.rows {
            guard let part = part(of: row) else {
                books.note(.unreadableLine(row["transaction type"]), on: row.line)
                continue
            }
            var record = WrittenBooks.Record(line: row.line, account: row["account name"])
            record.date = row["date"]
            record.payee = row["description"]
            record.originalPayee = row["original description"]
            record.notes = [row["notes"], row["labels"].nonBlank.map { "labels: \($0)" } ?? ""]
            record.parts = [part]
            books.records.append(record)
        }
        return books
    }

    private static func part(of row: ExportTable.Row) -> WrittenBooks.Part? {
        let category = row["category"]
        let purpose: ForeignRecord.Purpose =
            transferCategories.contains(category)
            ? .likelyTransfer(category: category) : .category(category)

        switch row["transaction type"].lowercased() {
        case "debit":
            return WrittenBooks.Part(moneyOut: row["amount"], purpose: purpose)
        case "credit":
            return WrittenBooks.Part(moneyIn: row["amount"], purpose: purpose)
        default:
            return nil
        }
    }
}
