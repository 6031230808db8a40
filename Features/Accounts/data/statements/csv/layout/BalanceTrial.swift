/// Reads the first transactions with a given set of roles, to see whether the balance follows.
struct BalanceTrial {
    /// Enough to tell a balance from any other number. The import checks every row's balance.
    private static let triedRows = 100

    let sample: CSVSample
    let currency: Currency

    /// Some balances count pending rows and some do not, so the better of the two is given.
    func runningBalance(reading roles: ColumnRoles) -> RunningBalance {
        let posted = RunningBalance(entries(of: rows(reading: roles)))
        guard roles.column(for: .status) != nil, !posted.brokenLines.isEmpty else { return posted }

        let all = RunningBalance(entries(of: rows(reading: roles, withPending: true)))
        return all.agreementCount > posted.agreementCount ? all : posted
    }

    /// Whether the reading has a balance that follows from every row, at least in size.
    func bearsOut(_ roles: ColumnRoles) -> Bool {
        guard roles.column(for: .balance) != nil else { return false }

        let balance = runningBalance(reading: roles)
        return (balance.holds && balance.brokenLines.isEmpty) || signs(reading: roles) != nil
    }

    /// The directions of amounts without signs, if each is as large as its step of the balance.
    func signs(reading roles: ColumnRoles) -> BalanceSigns? {
        guard roles.column(for: .balance) != nil, roles.column(for: .amount) != nil else {
            return nil
        }
        let written = rows(reading: roles)
        let dates = DateReader(written, order: nil)
        let days = written.rows.compactMap { try? dates.day(of: $0) }
        guard let first = days.first, let last = days.last else { return nil }

        return BalanceSigns(entries(of: written), isNewestFirst: first == last ? nil : last < first)
    }

    private func rows(reading roles: ColumnRoles, withPending: Bool = false) -> WrittenStatement {
        let reader = CSVRowReader(CSVLayout(roles: roles))
        let posted = sample.rows.prefix(Self.triedRows).filter {
            withPending || reader.doubt(about: $0) == nil
        }
        return WrittenStatement(rows: posted.map(reader.row))
    }

    private func entries(of written: WrittenStatement) -> [RunningBalance.Entry] {
        let amounts = AmountReader(written, in: currency, mark: nil)
        return written.rows.compactMap { row in
            // A row that is zero or unreadable under these roles is no evidence for them.
            guard let amount = try? amounts.amount(of: row), amount != 0 else { return nil }
            let balance = amounts.value(of: row.balance)
            return RunningBalance.Entry(line: row.line, amount: amount, balance: balance)
        }
    }
}
