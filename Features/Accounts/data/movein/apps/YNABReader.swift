import CoreDomain

/// Reads the register of YNAB, old or new. Each part of a split has a row of its own.
///
///     Account,Date,Payee,Category Group,Category,Memo,Outflow,Inflow,Cleared
///     Checking,11/16/2026,Market,Everyday,Food,Split (1/2) fruit,$8.00,$0.00,Cleared
enum YNABReader {
    static let headings: Set = ["account", "date", "payee", "outflow", "inflow"]

    private static let transferMark = "Transfer : "
    private static let openingPayee = "Starting Balance"
    private static let hiddenCategoryMark = " ` "

    static func books(in table: ExportTable) throws -> WrittenBooks {
        // YNAB 4 writes `(Split 1/2)`.
        let splitMark = /(?:Split \(|\(Split )(?<number>\d+)\/\d+\)/
        var records: [WrittenBooks.Record] = []
        // The parts that the last record has so far. A number that comes again starts a new split.
        var partNumbers: Set<Substring> = []

        let notes = try table.forEachRow { row in
            let memo = row["memo"]
            let mark = memo.contains("Split") ? memo.prefixMatch(of: splitMark) : nil
            let record = record(of: row, memo: String(memo.dropFirst(mark?.0.count ?? 0)))

            if let number = mark?.number, !partNumbers.isEmpty, !partNumbers.contains(number),
                let last = records.last, last.account == record.account, last.date == record.date
            {
                records[records.count - 1] = joined(last, record)
            } else {
                partNumbers = []
                records.append(record)
            }
            if let mark {
                partNumbers.insert(mark.number)
            }
        }
        return WrittenBooks(source: .ynab, records: records, notes: notes)
    }

    private static func record(of row: ExportTable.Row, memo: String) -> WrittenBooks.Record {
        var record = WrittenBooks.Record(line: row.line, account: row["account"])
        record.date = row["date"]
        record.payee = row["payee"]
        record.status = Transaction.Status(exported: row["cleared"])
        record.notes = [memo, row["check number"].nonBlank.map { "#\($0)" } ?? ""]
        record.tags = Tag.names(in: row["flag"])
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
        record.tags += next.tags
        if record.payee.isEmpty || record.payee.hasPrefix(transferMark) {
            record.payee = [next.payee, record.payee].firstFilled
        } else if next.payee != record.payee, !next.payee.contains(transferMark) {
            record.notes.append(next.payee)
        }
        return record
    }

    private static func purpose(of row: ExportTable.Row) -> ForeignRecord.Purpose {
        let payee = row["payee"]
        let category = category(of: row)
        if let mark = payee.firstRange(of: transferMark) {
            return .transfer(account: String(payee[mark.upperBound...]), category: category)
        }
        return payee == openingPayee ? .openingBalance(category: category) : .category(category)
    }

    private static func category(of row: ExportTable.Row) -> String? {
        let name = row["sub category", "category"]
        guard !Name.meansNoCategory(name) else { return nil }

        // YNAB 4 gives a hidden category its former group and an id: "Bills ` Phone ` A12".
        let hiddenParts = name.split(separator: hiddenCategoryMark)
        if hiddenParts.count == 3 {
            return hiddenParts.dropLast().joined(separator: ":")
        }
        return [row["category group", "master category"], name].joiningFilled(with: ":")
    }
}
