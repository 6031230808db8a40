import CoreDomain

/// Reads the transactions that Actual Budget exports.
///
///     Account,Date,Payee,Notes,Category,Amount,Split_Amount,Cleared
///     Checking,2026-11-16,Market,(SPLIT INTO 2) ,,0,-10,Cleared
///     Checking,2026-11-16,Market,(SPLIT 1 OF 2) fruit,Food,-8,0,Cleared
///
/// A split has a row of 0, and then one for each part. A transfer's payee is the other account.
enum ActualReader {
    static let headings: Set = ["account", "date", "payee", "notes", "category", "amount"]

    private static let openingPayee = "Starting Balance"

    static func books(in table: ExportTable) throws -> WrittenBooks {
        var accountKeys: Set<String> = []
        try table.forEachRow { accountKeys.insert(Name.key($0["account"])) }

        let splitMark = /\(SPLIT (?:(?<parent>INTO)|\d+ OF) \d+\)/
        var records: [WrittenBooks.Record] = []
        var isInSplit = false

        let notes = try table.forEachRow { row in
            let text = row["notes"]
            let mark = text.hasPrefix("(SPLIT") ? text.prefixMatch(of: splitMark) : nil
            // Without the marks, the parts of a split are plain rows, and its own row is none.
            if mark == nil, row["amount"] == "0", !["", "0"].contains(row["split_amount"]) {
                return
            }

            var record = record(of: row, among: accountKeys)
            record.notes = [String(text.dropFirst(mark?.0.count ?? 0))]

            if mark?.parent != nil {
                isInSplit = true
                record.parts = []
                record.total = row["split_amount"]
            } else if mark != nil, isInSplit, let split = records.popLast() {
                record = joined(split, record)
            } else {
                isInSplit = false
            }
            records.append(record)
        }
        return WrittenBooks(
            source: .actual,
            records: records,
            notes: notes,
            usualDecimalMark: .point
        )
    }

    private static func record(
        of row: ExportTable.Row,
        among accountKeys: Set<String>
    ) -> WrittenBooks.Record {
        var record = WrittenBooks.Record(line: row.line, account: row["account"])
        record.date = row["date"]
        record.payee = row["payee"]
        record.tags = hashtags(in: row["notes"])
        // Older versions have a column of its own for this, with `true` and `false`.
        let isReconciled = row["reconciled"].lowercased() == "true"
        record.status = isReconciled ? .reconciled : Transaction.Status(exported: row["cleared"])

        let category = [row["category_group"], row["category"]].joiningFilled(with: ":")
        let payeeKey = Name.key(record.payee)
        var part = WrittenBooks.Part(moneyIn: row["amount"], purpose: .category(category))
        if record.payee == openingPayee {
            part.purpose = .openingBalance(category: category)
        } else if accountKeys.contains(payeeKey), payeeKey != Name.key(record.account) {
            part.purpose = .transfer(account: record.payee, category: category)
        }
        record.parts = [part]
        return record
    }

    private static func joined(
        _ split: WrittenBooks.Record,
        _ part: WrittenBooks.Record
    ) -> WrittenBooks.Record {
        var record = split
        record.parts += part.parts
        record.notes += part.notes
        record.tags += part.tags
        record.payee = [split.payee, part.payee].firstFilled
        return record
    }

    /// Actual's tags stand in the notes: `Hotel #holiday`. A cheque's `#101` is none.
    private static func hashtags(in notes: String) -> [String] {
        notes.split(whereSeparator: \.isWhitespace).compactMap { word in
            let name = word.dropFirst().prefix { !"#,;".contains($0) }
            return word.hasPrefix("#") && name.first?.isLetter == true ? String(name) : nil
        }
    }
}
