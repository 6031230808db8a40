/// The periods of a CAMT or MT940 file, of which an import takes those of one account.
struct PeriodFile {
    let origin: StatementOrigin
    private let periods: [StatementPeriod]

    /// An account that holds several currencies counts as one account for each: `CH93-EUR`.
    init(_ periods: [StatementPeriod], origin: StatementOrigin) {
        let currencies = Dictionary(grouping: periods, by: \.account).mapValues { periods in
            Set(periods.map(\.currency)).subtracting([""])
        }
        self.origin = origin
        self.periods = periods.map { period in
            var named = period
            if currencies[period.account, default: []].count > 1 {
                named.account += "-" + period.currency
            }
            return named
        }
    }

    /// The bank's number for the account, if the file names exactly one.
    var accountNumber: String? {
        accounts.count == 1 ? accounts.first?.nonBlank : nil
    }

    var hasOnlyBalances: Bool {
        !periods.isEmpty
            && periods.allSatisfy { period in period.rows.isEmpty && period.skipped.isEmpty }
    }

    func writtenStatement(
        in currency: Currency,
        answers: StatementAnswers
    ) throws -> WrittenStatement {
        let kept = try periods(ofAccount: answers.sourceAccount).map { $0.checked(in: currency) }
        let keptAccounts = Set(kept.map(\.account))

        var statement = WrittenStatement(origin: origin)
        statement.signs = .stated
        statement.usualDecimalMark = .point
        statement.rows = kept.flatMap(\.rows)
        statement.skipped = kept.flatMap(\.skipped)
        statement.warnings = kept.compactMap(\.mismatch)
        statement.ledgerBalance = latestBalance(of: kept)
        statement.currency =
            kept.map(\.currency).first { CurrencyUnit.rulesOut(currency, unit: $0) } ?? ""

        for period in periods where !keptAccounts.contains(period.account) {
            for row in period.rows {
                statement.skip(line: row.line, as: .otherAccount)
            }
        }
        if answers.sourceAccount == nil, accounts.count > 1 {
            let choices = accounts.map(StatementAnswer.sourceAccount)
            statement.ambiguities = [Ambiguity(answers: choices)]
        }
        return statement
    }

    private var accounts: [String] { periods.map(\.account).distinct }

    /// The periods of the chosen account, or of the first while none is chosen.
    private func periods(ofAccount choice: String?) throws(AccountsError) -> [StatementPeriod] {
        guard choice != StatementAnswer.everyAccount else { return periods }
        guard let wanted = choice ?? accounts.first else { throw .statement(.noTransactions) }

        let chosen = periods.filter { $0.account.lowercased() == wanted.lowercased() }
        guard !chosen.isEmpty else {
            throw .statement(.unknownSourceAccount(wanted, known: accounts))
        }
        return chosen
    }

    private func latestBalance(of periods: [StatementPeriod]) -> WrittenStatement.LedgerBalance? {
        let balances = periods.compactMap(\.closing)
        let lastDate = balances.map(\.date).max()
        guard let latest = balances.last(where: { $0.date == lastDate }) else { return nil }
        return WrittenStatement.LedgerBalance(date: latest.date, amount: latest.amount)
    }
}
