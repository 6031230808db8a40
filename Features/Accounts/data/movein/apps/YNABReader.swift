import CoreDomain

/// Reads the register of YNAB, old or new. Each part of a split has a row of its own.
///
///     Account,Date,Payee,Category Group,Category,Memo,Outflow,Inflow,Cleared
///     Checking,11/16/2026,Market,Everyday,Food,Split (1/2) fruit,$8.00,$0.00,Cleared
enum YNABReader {
    private static let transferMark = "Transfer : "
    private static let openingPayee = "Starting Balance"

    static func recognises(_ header: ExportTable.Header) -> Bool {
        header.has("account", "date", "payee", "outflow", "inflow")
    }

    static func books(in table: ExportTable) -> WrittenBooks {
        // YNAB 4 writes `(Split 1/2)`.
        let splitMark = /(?:Split \(|\(Split )(\d+)\/\d+\)/
        var books = WrittenBooks(source: .ynab, notes: table.notes)
        var partNumbers: Set<Substring> = []

        for row in table.rows {
            let memo = row["memo"]
            let split = memo.contains("Split") ? memo.prefixMatch(of: splitMark) : nil
            var record = record(of: row, memo: String(memo.dropFirst(split?.0.count ?? 0)))

            guard let number = split?.1 else {
                partNumbers = []
                books.records.append(record)
                continue
            }
            if !partNumbers.isEmpty, !partNumbers.contains(number), let last = books.records.last,
                last.account == record.account, last.date == record.date
            {
                record = joined(last, record)
                books.records.removeLast()
            } else {
                partNumbers = []
            }
            partNumbers.insert(number)
            books.records.append(record)
        }
        return books
    }

    private static func record(of row: ExportTable.Row, memo: String) -> WrittenBooks.Record {
        var record = WrittenBooks.Record(line: row.line, account: row["account"])
        record.date = row["date"]
        record.payee = row["payee"]
        record.status = Transaction.Status(exported: row["cleared"])
        record.notes = [
            memo,
            row["check number"].nonBlank.map { "#\($0)" } ?? "",
            row["flag"].nonBlank.map { "flag: \($0)" } ?? "",
        ]
        record.parts = [
            WrittenBooks.Part(
                moneyIn: row["inflow"],
                moneyOut: row["outflow"],
                purpose: purpose(of: row)
            )
        ]
        return record
    }

    /// Each part may have a payee of its own, which the note then keeps.
    private static func joined(
        _ first: WrittenBooks.Record,
        _ next: WrittenBooks.Record
    ) -> WrittenBooks.Record {
        var record = first
        record.parts += next.parts
        record.notes += next.notes
        if record.payee.isEmpty || record.payee.hasPrefix(transferMark) {
            record.payee = [next.payee, record.payee].firstFilled
        } else if next.payee != record.payee, !next.payee.contains(transferMark) {
            record.notes.append(next.payee)
        }
        return record
    }

    private static func purpose(of row: ExportTable.Row) -> ForeignRecord.Purpose {
        let payee = row["payee"]
        if let mark = payee.firstRange(of: transferMark) {
            return .transfer(account: String(payee[mark.upperBound...]))
        }
        if payee == openingPayee {
            return .openingBalance
        }

        let name = row["sub category", "category"]
        guard !Name.meansNoCategory(name) else { return .category(nil) }
        return .category([row["category group", "master category"], name].joiningFilled(with: ":"))
    }
}
