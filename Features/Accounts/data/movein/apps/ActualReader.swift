/// Reads the transactions that Actual Budget exports.
///
///     Account,Date,Payee,Notes,Category,Amount,Split_Amount,Cleared
///     Checking,2026-11-16,Market,(SPLIT INTO 2) ,,0,-10,Cleared
///     Checking,2026-11-16,Market,(SPLIT 1 OF 2) fruit,Food,-8,0,Cleared
///
/// A split has a row of 0, and then one for each part. A transfer's payee is the other account.
enum ActualReader {
    private static let openingPayee = "Starting Balance"

    static func recognises(_ header: ExportTable.Header) -> Bool {
        header.has("account", "date", "payee", "notes", "category", "amount")
    }

    static func books(in table: ExportTable) -> WrittenBooks {
        let splitMark = /\(SPLIT (?:(INTO)|\d+ OF) \d+\)/
        let accounts = Set(table.rows.map { $0["account"] })
        var books = WrittenBooks(source: .actual, notes: table.notes, decimalMark: .point)
        var isInSplit = false

        for row in table.rows {
            let notes = row["notes"]
            let mark = notes.hasPrefix("(SPLIT") ? notes.prefixMatch(of: splitMark) : nil
            var record = record(of: row, among: accounts)
            record.notes = [String(notes.dropFirst(mark?.0.count ?? 0))]

            if mark?.1 != nil {
                isInSplit = true
                record.parts = []
                record.total = row["split_amount"]
            } else if mark != nil, isInSplit, var split = books.records.popLast() {
                split.parts += record.parts
                split.notes += record.notes
                split.payee = [split.payee, record.payee].firstFilled
                record = split
            } else {
                isInSplit = false
            }
            books.records.append(record)
        }
        return books
    }

    private static func record(
        of row: ExportTable.Row,
        among accounts: Set<String>
    ) -> WrittenBooks.Record {
        var record = WrittenBooks.Record(line: row.line, account: row["account"])
        record.date = row["date"]
        record.payee = row["payee"]
        record.status = Transaction.Status(exported: row["cleared"])

        let category = [row["category_group"], row["category"]].joiningFilled(with: ":")
        var part = WrittenBooks.Part(moneyIn: row["amount"], purpose: .category(category))
        if record.payee == openingPayee {
            part.purpose = .openingBalance
        } else if record.payee != record.account, accounts.contains(record.payee) {
            part.purpose = .transfer(account: record.payee)
        }
        record.parts = [part]
        return record
    }
}
