import CoreDomain
import CoreFiles

/// Satchel's own CSV, whose categories, splits and statuses are the user's and so are kept.
enum OwnExport {
    private static let header = [
        "date", "account", "payee", "amount", "currency", "category", "note", "status",
    ]

    static func heads(_ row: CSVRow?) -> Bool {
        row?.cells.map { $0.lowercased() }.starts(with: header) ?? false
    }

    static var layout: CSVLayout {
        var layout = CSVLayout(roles: [
            .date: 0, .account: 1, .amount: 3, .currency: 4, .category: 5, .status: 7,
        ])
        (layout.texts.all, layout.signs, layout.isOwnExport) = ([2, 6], .stated, true)
        return layout
    }

    /// A split's category is `Food=-3.00; Home=-2.00`, and a transfer's is `[Other account]`.
    static func restore(_ row: inout WrittenStatement.Row, from line: CSVRow) {
        let category = CSVWriter.unguarded(row.category)
        let parts = category.split(separator: ";").filter { $0.contains("=") }.compactMap {
            $0.wholeMatch(of: /(.+)=(-?[0-9.]+)/)
        }
        if parts.count > 1 { row.splits = parts.map { (String($0.1), String($0.2)) } }
        row.category =
            parts.count > 1 || category.hasPrefix("[") && category.hasSuffix("]") ? "" : category
        row.status = Transaction.Status(rawValue: line[7].lowercased()) ?? .cleared
    }
}
