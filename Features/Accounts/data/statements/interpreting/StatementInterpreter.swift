import CoreDomain
import CoreFiles

/// Turns the text of a statement into dates and money, and checks the rows against each other.
///
/// The order of dates, the decimal mark and the signs are each decided once for the whole file.
/// Where the file allows several readings, the first is used and an `Ambiguity` is noted.
struct StatementInterpreter {
    private let written: WrittenStatement
    private let currency: Currency
    private let dates: DateReader
    private let amounts: AmountReader

    init(_ written: WrittenStatement, in currency: Currency, answers: StatementAnswers) {
        self.written = written
        self.currency = currency
        dates = DateReader(written, order: answers.dateOrder)
        amounts = AmountReader(written, in: currency, mark: answers.decimalMark)
    }

    func statement() throws(AccountsError) -> BankStatement {
        var statement = statementWithoutRows()
        var entries = readRows(into: &statement)
        dropSummaryRows(from: &statement, and: &entries)
        statement.skipped.sort { first, second in first.line < second.line }
        try checkCurrency(of: statement)

        let runningBalance = RunningBalance(entries)
        statement.putOldestFirst(by: runningBalance)
        statement.check(against: runningBalance)
        statement.weighSignsByPayees(hasRunningBalance: runningBalance.holds)
        statement.checkForGarbledPayees()
        if let change = statedBalanceChange {
            statement.check(againstBalanceChange: change)
        }

        statement.closingBalance = ledgerBalance
        statement.warnings += written.warnings
        return statement
    }

    private func statementWithoutRows() -> BankStatement {
        var statement = BankStatement(origin: written.origin)
        statement.skipped = written.skipped
        statement.signs = amounts.hasDirectionWords ? .stated : written.signs
        statement.ambiguities = written.ambiguities
        statement.ambiguities += [dates.ambiguity, amounts.ambiguity].compactMap(\.self)
        if let line = amounts.lineOfDoubtfulRefund {
            statement.warnings.append(.readAsRefund(line: line))
        }
        return statement
    }

    /// Returns the line and balance of each row that it could read. The others are skipped.
    private func readRows(into statement: inout BankStatement) -> [RunningBalance.Entry] {
        var entries: [RunningBalance.Entry] = []
        entries.reserveCapacity(written.rows.count)
        statement.rows.reserveCapacity(written.rows.count)

        for writtenRow in written.rows {
            let line = writtenRow.line
            do {
                var row = try read(writtenRow)
                if let splits = splits(of: writtenRow, addingUpTo: row.amount) {
                    row.splits = splits
                } else {
                    statement.warnings.append(.splitsDropped(line: line))
                }
                let balance = amounts.value(of: writtenRow.balance)
                entries.append(.init(line: line, amount: row.amount, balance: balance))
                statement.rows.append(row)
            } catch {
                statement.skipped.append(SkippedLine(line: line, reason: .unreadable(error)))
            }
        }
        return entries
    }

    private func read(_ row: WrittenStatement.Row) throws(SkippedLine.Flaw) -> BankStatement.Row {
        let day = try dates.day(of: row)
        let amount = try amounts.amount(of: row)
        let note = row.note.tidied
        let writtenPayee = row.payee.tidied
        let payee = writtenPayee.isEmpty ? note : writtenPayee

        return BankStatement.Row(
            date: day,
            amount: amount,
            payee: payee,
            note: note == payee ? "" : note,
            bankID: row.bankID,
            fingerprint: row.fingerprint ?? Fingerprint(of: payee),
            category: row.category.isEmpty ? nil : row.category.tidied,
            status: row.status,
            correction: row.correction
        )
    }

    /// The row's splits, or `nil` if one is incomplete or they do not add up.
    private func splits(of row: WrittenStatement.Row, addingUpTo total: Int) -> [Transaction.Split]?
    {
        guard !row.splits.isEmpty else { return [] }

        var splits: [Transaction.Split] = []
        var sum: Int128 = 0
        for split in row.splits {
            let category = split.category.tidied
            guard !category.isEmpty, let amount = amounts.value(of: split.amount) else {
                return nil
            }
            splits.append(Transaction.Split(category: category, amount: Money(amount, currency)))
            sum += Int128(amount)
        }
        return sum == total ? splits : nil
    }

    private func dropSummaryRows(
        from statement: inout BankStatement,
        and entries: inout [RunningBalance.Entry]
    ) {
        guard let kept = SummaryRowFinder(rows: statement.rows).rangeOfTransactions() else {
            return
        }
        for entry in entries[..<kept.lowerBound] + entries[kept.upperBound...] {
            statement.skipped.append(SkippedLine(line: entry.line, reason: .summary))
        }
        statement.rows = Array(statement.rows[kept])
        entries = Array(entries[kept])
    }

    /// Refuses a file that names another currency, or whose only rows are in one.
    private func checkCurrency(of statement: BankStatement) throws(AccountsError) {
        // Another account or column may still be chosen, and that may be in the right currency.
        guard written.ambiguities.isEmpty else { return }

        if CurrencyUnit.rulesOut(currency, unit: written.currency) {
            throw .statement(.otherCurrency(found: written.currency, expected: currency))
        }
        guard statement.rows.isEmpty else { return }
        for line in statement.skipped {
            if case .unreadable(.currency(let found)) = line.reason {
                throw .statement(.otherCurrency(found: found, expected: currency))
            }
        }
    }

    /// The closing balance less the opening one, if summary lines give both.
    private var statedBalanceChange: Money? {
        guard let opening = amounts.value(of: written.openingBalance),
            let closing = amounts.value(of: written.closingBalance)
        else { return nil }
        return Money(closing - opening, currency)
    }

    private var ledgerBalance: BankStatement.Balance? {
        guard let ledger = written.ledgerBalance,
            let day = WrittenDate(ledger.date)?.day(in: .ymd),
            let amount = amounts.value(of: ledger.amount)
        else { return nil }
        return BankStatement.Balance(date: day, amount: Money(amount, currency))
    }
}
