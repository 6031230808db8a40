import CoreDomain
import CoreFiles

extension WrittenStatement {
    /// Maps the text to dates and money. What the file leaves open is decided once for all rows, or noted as a doubt.
    func entity(in currency: Currency, answers: StatementAnswers) throws -> BankStatement {
        // Until the account and the columns are chosen, a currency is no reason to refuse.
        if doubts.isEmpty, CurrencyUnit.excludes(self.currency, currency) {
            throw AccountsError.statement(.otherCurrency(found: self.currency, expected: currency))
        }
        var statement = BankStatement(
            origin: origin,
            skipped: skipped,
            signs: signs,
            doubts: doubts
        )
        let (days, orders) = days(order: answers.dateOrder)
        if orders.count > 1 { statement.doubts.append(orders.map(StatementAnswer.dateOrder)) }
        let amounts = AmountReader(self, in: currency, mark: answers.decimalMark)
        if amounts.isMarkOpen {
            statement.doubts.append([.decimalMark(.point), .decimalMark(.comma)])
        }
        if amounts.hasSideWords { statement.signs = .stated }
        if let line = amounts.doubtfulRefund {
            statement.warnings.append(.readAsRefund(line: line))
        }

        var steps: [RunningBalance.Step] = []
        statement.rows.reserveCapacity(rows.count)
        for row in rows {
            do throws(SkippedLine.Flaw) {
                guard let day = days[row.date] else { throw .date(row.date) }
                let amount = try amounts.amount(of: row).get()
                var entity = row.entity(on: day, amount: amount)
                if let splits = row.splits(of: Money(amount, currency), amounts) {
                    entity.splits = splits
                } else {
                    statement.warnings.append(.splitsDropped(line: row.line))
                }
                statement.rows.append(entity)
                steps.append(
                    .init(line: row.line, amount: amount, balance: amounts.balance(row.balance))
                )
            } catch {
                statement.skipped.append(SkippedLine(line: row.line, reason: .unreadable(error)))
            }
        }
        statement.dropTotals(&steps)
        statement.skipped.sort { $0.line < $1.line }
        for line in statement.skipped where statement.rows.isEmpty && doubts.isEmpty {
            guard case .unreadable(.currency(let found)) = line.reason else { continue }
            throw AccountsError.statement(.otherCurrency(found: found, expected: currency))
        }
        let running = RunningBalance(steps)
        statement.check(against: running)
        statement.weighSignsByPayees(hasBalance: running.holds)
        statement.checkLetters()
        if let opening = amounts.balance(opening), let closing = amounts.balance(closing) {
            statement.check(movement: Money(closing - opening, currency))
        }
        if let ledger, let day = WrittenDate(ledger.date)?.day(in: .ymd),
            let amount = amounts.balance(ledger.amount)
        {
            statement.closing = BankStatement.Balance(date: day, amount: Money(amount, currency))
        }
        return statement
    }

    /// The day of each written date that the order can read, and the orders that the file allows.
    private func days(order given: DateOrder?) -> (days: [String: CalendarDay], orders: [DateOrder])
    {
        var dates: [String: WrittenDate] = [:]
        for row in rows where dates[row.date] == nil { dates[row.date] = WrittenDate(row.date) }
        for text in otherDates { dates[text] = WrittenDate(text) }
        let orders = given.map { [$0] } ?? WrittenDate.orders(fitting: dates.values)
        // Where dates contradict each other, the fewest are blamed.
        let misfits = { order in dates.values.count { $0.day(in: order) == nil } }
        let order = orders.first ?? DateOrder.allCases.min { misfits($0) < misfits($1) } ?? .dmy
        return (dates.compactMapValues { $0.day(in: order) }, orders)
    }
}

extension WrittenStatement.Row {
    fileprivate func entity(on day: CalendarDay, amount: Int) -> BankStatement.Row {
        let (payee, note) = (payee.tidied, note.tidied)
        let name = payee.isEmpty ? note : payee
        return BankStatement.Row(
            date: day,
            amount: amount,
            payee: name,
            note: note == name ? "" : note,
            bankID: bankID,
            fingerprint: fingerprint ?? Fingerprint(of: name),
            category: category.isEmpty ? nil : category.tidied,
            status: status
        )
    }

    /// `nil` when they do not add up.
    fileprivate func splits(of whole: Money, _ amounts: AmountReader) -> [Transaction.Split]? {
        guard !splits.isEmpty else { return [] }
        let parts = splits.compactMap { category, text in
            amounts.balance(text).map {
                Transaction.Split(category: category.tidied, amount: Money($0, whole.currency))
            }
        }
        let sum = parts.reduce(Int128(0)) { $0 + Int128($1.amount.minorUnits) }
        return parts.count == splits.count && sum == whole.minorUnits
            && !parts.contains { $0.category.isEmpty }
            ? parts : nil
    }
}
