/// Reads the first transactions with a given set of roles, to see whether the balance follows.
struct BalanceTrial {
    /// Enough to tell a balance from any other number. The import checks every row's balance.
    private static let triedRows = 100

    let sample: CSVSample
    let currency: Currency

    func runningBalance(reading roles: ColumnRoles, moneyOutWord: String? = nil) -> RunningBalance {
        var layout = CSVLayout(roles: roles)
        layout.directionWords.moneyOutWord = moneyOutWord
        layout.directionWords.otherWordIsMoneyIn = moneyOutWord != nil
        let reader = CSVRowReader(layout)

        let posted = sample.rows.prefix(Self.triedRows).filter { reader.reasonNotPosted($0) == nil }
        let written = WrittenStatement(rows: posted.map(reader.row))
        let amounts = AmountReader(written, in: currency, mark: nil)

        let entries = written.rows.compactMap { row -> RunningBalance.Entry? in
            // A row that is zero or unreadable under these roles is no evidence for them.
            guard let amount = try? amounts.amount(of: row), amount != 0 else { return nil }
            let balance = amounts.value(of: row.balance)
            return RunningBalance.Entry(line: row.line, amount: amount, balance: balance)
        }
        return RunningBalance(entries)
    }
}
