import CoreDomain
import CoreFiles

/// The CSV that the app itself exports. Its categories, splits and statuses are the user's own,
/// so an import keeps them.
enum OwnExport {
    /// The columns, in the file's order.
    private enum Column: Int, CaseIterable {
        case date, account, payee, amount, currency, category, note, status
    }

    private static let headings = Column.allCases.map { String(describing: $0) }

    static func isHeader(_ row: CSVRow?) -> Bool {
        guard let row else { return false }
        return row.cells.map { $0.lowercased() }.starts(with: headings)
    }

    static var layout: CSVLayout {
        var layout = CSVLayout()
        layout.roles[.date] = Column.date.rawValue
        layout.roles[.account] = Column.account.rawValue
        layout.roles[.amount] = Column.amount.rawValue
        layout.roles[.currency] = Column.currency.rawValue
        layout.roles[.category] = Column.category.rawValue
        layout.roles[.status] = Column.status.rawValue
        layout.textColumns.payeeThenNotes = [Column.payee.rawValue, Column.note.rawValue]
        layout.signs = .stated
        layout.isOwnExport = true
        return layout
    }

    /// Reads the status, and what the category stands for: `Food=-3.00; Home=-2.00` is a split,
    /// and `[Savings]` is a transfer.
    static func restore(_ row: inout WrittenStatement.Row, from line: CSVRow) {
        let category = CSVWriter.unguarded(row.category)
        let splits = category.split(separator: ";").compactMap(split(from:))
        let isSplit = splits.count > 1
        let isTransfer = category.hasPrefix("[") && category.hasSuffix("]")

        row.splits = isSplit ? splits : []
        row.category = isSplit || isTransfer ? "" : category

        let status = line[Column.status.rawValue].lowercased()
        row.status = Transaction.Status(rawValue: status) ?? .cleared
    }

    private static func split(from part: Substring) -> WrittenStatement.Split? {
        // Looking for the sign first spares most rows the slow regular expression.
        guard part.contains("="),
            let match = part.wholeMatch(of: /(?<category>.+)=(?<amount>-?[0-9.]+)/)
        else { return nil }
        return WrittenStatement.Split(
            category: String(match.category),
            amount: String(match.amount)
        )
    }
}
