import CoreDomain
import CoreFiles

/// Turns the text of a statement into dates and money, and checks the rows against each other.
///
/// The order of dates, the decimal mark and the signs are each decided once for the whole file.
/// Where the file allows several readings, the first is used and an `Ambiguity` is noted.
struct StatementInterpreter {
    private let written: WrittenStatement
    private let currency: Currency
    private let meanings: WordMeanings
    private let dates: DateReader
    private let amounts: AmountReader

    init(_ written: WrittenStatement, in currency: Currency, answers: StatementAnswers) {
        self.written = written
        self.currency = currency
        meanings = answers.words
        dates = DateReader(written, order: answers.dateOrder)
        amounts = AmountReader(written, in: currency, mark: answers.decimalMark)
    }

    func statement() throws(AccountsError) -> BankStatement {
        var statement = statementWithoutRows()
        var read = readRows(notingFlawsIn: &statement)
        let audit = BalanceAudit(
            meanings: meanings,
            openingBalance: amounts.value(of: written.openingBalance),
            statedChange: statedBalanceChange?.minorUnits
        )
        let runningBalance = audit.check(&read, notingIn: &statement)

        statement.rows = read.rows
        statement.skipped = skippedLines(statement.skipped, beside: read)
        try checkCurrency(of: statement)

        statement.weighSigns(by: runningBalance, isNewestFirst: read.isNewestFirst)
        statement.putOldestFirst(by: runningBalance)
        statement.weighSignsByPayees(hasRunningBalance: runningBalance.holds)
        statement.checkForGarbledPayees()
        if let change = statedBalanceChange {
            statement.check(againstBalanceChange: change)
        }

        statement.closingBalance = ledgerBalance
        statement.findLastBalance(
            in: read,
            by: runningBalance,
            summaryLine: amounts.value(of: written.closingBalance),
            currency: currency
        )
        statement.warnings += written.warnings
        return statement
    }

    private func statementWithoutRows() -> BankStatement {
        var statement = BankStatement(origin: written.origin)
        statement.skipped = written.skipped
        statement.signs = amounts.hasDirectionWords ? .stated : written.signs
        statement.unusedAnswers = written.unusedAnswers
        statement.otherReadings = written.otherReadings
        statement.columns = written.columns
        statement.misreadings = written.misreadings

        statement.ambiguities = written.ambiguities
        if let ambiguity = dates.ambiguity, dates.isPresumed {
            statement.presumptions.append(ambiguity)
        } else if let ambiguity = dates.ambiguity {
            statement.ambiguities.append(ambiguity)
        }
        if let ambiguity = amounts.ambiguity {
            statement.ambiguities.append(ambiguity)
        }
        if let line = amounts.lineOfDoubtfulRefund {
            statement.warnings.append(.readAsRefund(line: line))
        }
        return statement
    }

    /// Returns the rows that can be read. The others are skipped.
    private func readRows(notingFlawsIn statement: inout BankStatement) -> ReadRows {
        var result = ReadRows(capacity: written.rows.count)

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
                result.append(row, line: line, balance: balance, doubt: writtenRow.doubt)
            } catch {
                let reason = Self.reason(toSkip: writtenRow, flaw: error)
                statement.skipped.append(SkippedLine(line: line, reason: reason))
            }
        }
        return result
    }

    /// A pending row need not be readable.
    private static func reason(
        toSkip row: WrittenStatement.Row,
        flaw: SkippedLine.Flaw
    ) -> SkippedLine.Reason {
        guard case .notPosted(let word) = row.doubt else { return .unreadable(flaw) }
        return .notPosted(word)
    }

    private func skippedLines(_ earlier: [SkippedLine], beside read: ReadRows) -> [SkippedLine] {
        let finder = UndatedSumFinder(entries: read.entries, amounts: amounts)
        let sums = finder.linesOfSums(among: written.undatedRows)

        var skipped = earlier.filter { !sums.contains($0.line) } + read.skipped
        skipped += sums.map { SkippedLine(line: $0, reason: .summary) }
        return skipped.sorted { first, second in first.line < second.line }
    }

    private func read(_ row: WrittenStatement.Row) throws(SkippedLine.Flaw) -> BankStatement.Row {
        let day = try dates.day(of: row)
        let amount = try row.doubt == .noAmount ? 0 : amounts.amount(of: row)
        let note = row.note.tidied
        let writtenPayee = row.payee.tidied
        let payee = writtenPayee.isEmpty ? note : writtenPayee

        return BankStatement.Row(
            date: day,
            amount: amount,
            payee: payee,
            originalPayee: row.originalPayee.tidied,
            note: note == payee ? "" : note,
            bankID: row.bankID,
            fingerprint: row.fingerprint ?? Fingerprint(of: payee),
            category: row.category.isEmpty ? nil : row.category.tidied,
            status: row.status,
            correction: row.correction,
            cells: row.cells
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
