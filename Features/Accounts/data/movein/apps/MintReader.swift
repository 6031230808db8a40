import CoreDomain

/// Reads the transactions that Mint exported. Their amounts have no signs.
///
///     Date,Description,Original Description,Amount,Transaction Type,Category,Account Name
///     11/23/2026,Bakery,SQ *BAKERY 0423,5.25,debit,Coffee Shops,Visa
enum MintReader {
    static let headings: Set = [
        "date", "description", "amount", "transaction type", "account name",
    ]

    private static let transferCategories = [
        "Transfer", "Credit Card Payment", "Transfer for Cash Spending",
    ]
    /// Every user of Mint had these.
    private static let standardLabels: Set = ["Reimbursable", "Tax Related", "Vacation"]

    static func books(in table: ExportTable) throws -> WrittenBooks {
        var knownLabels = standardLabels
        try table.forEachRow { knownLabels.insert($0["labels"]) }

        var books = WrittenBooks(source: .mint, usualDecimalMark: .point)
        books.note(.noOpeningBalances, on: nil)

        let notes = try table.forEachRow { row in
            guard let part = part(of: row) else {
                books.note(.unreadableLine(row.text), on: row.line)
                return
            }
            var record = WrittenBooks.Record(line: row.line, account: row["account name"])
            record.date = row["date"]
            record.payee = row["description"]
            record.originalPayee = row["original description"]
            record.notes = [row["notes"]]
            record.tags = labels(in: row["labels"], known: knownLabels)
            record.parts = [part]
            books.records.append(record)
        }
        books.notes += notes
        return books
    }

    /// Only a space may part two labels, as in `Reimbursable Tax Related`. So a cell is parted
    /// only into labels that stand alone elsewhere.
    private static func labels(in cell: String, known: Set<String>) -> [String] {
        guard !cell.contains(Tag.separator) else { return Tag.names(in: cell) }

        var labels: [String] = []
        var label = ""
        for word in cell.split(separator: " ") {
            label += label.isEmpty ? word : " " + word
            if known.contains(label) {
                labels.append(label)
                label = ""
            }
        }
        return label.isEmpty ? labels : [cell]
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
