import CoreDomain

/// How a merge ended.
enum MergeResult: Equatable, Sendable {
    case merged(ImportOutcome)
    /// Nothing was written, because the user must first say what these rows are.
    case needsAnswer([Lookalike])
}

/// Adds what is new in a statement to an account. Files and servers both come this way.
///
///     switch try merger.merge(statement, into: account, treatingLookalikesAs: nil) {
///     case .merged(let outcome): …
///     case .needsAnswer(let lookalikes): …
///     }
struct StatementMerger {
    let accounts: any AccountStore
    let transactions: any TransactionStore
    let categories: any CategoryStore
    let rules: any RuleStore
    let totals: any TotalsQuery
    let importedRows: any ImportedRowStore
    let entryMatches: any EntryMatchStore

    /// Plans everything first, and writes only at the end. A dry run leaves that step out.
    func merge(
        _ statement: BankStatement,
        into account: Account,
        treatingLookalikesAs answer: Lookalikes?,
        isDryRun: Bool = false
    ) throws -> MergeResult {
        try account.requireOpen()
        try checkSize(of: statement)

        let corrections = try CorrectionPlanner.plan(
            for: statement,
            in: account,
            transactions: transactions,
            importedRows: importedRows
        )
        var remaining = statement
        remaining.rows = corrections.remainingRows

        let planner = MergePlanner(
            account: account,
            transactions: transactions,
            importedRows: importedRows
        )
        var plan = try planner.plan(
            for: remaining,
            withdrawn: corrections.withdrawnRows,
            lookalikes: answer
        )
        guard plan.lookalikes.isEmpty else { return .needsAnswer(plan.lookalikes) }

        var categoriser = try RowCategoriser(rules: rules, categories: categories)
        try categoriser.categorise(&plan.newRows)
        let matches = try matches(of: plan, in: account, categoriser: categoriser)

        var outcome = outcome(of: plan, matches, corrections, for: statement, in: account)
        outcome.warnings += categoriser.warnings
        if !isDryRun {
            try write(corrections, to: account)
            try write(plan, to: account, from: statement.origin)
            try write(matches)
            outcome.likelyTransfers = try transferCount(after: plan, of: statement, in: account)
        }
        return .merged(outcome)
    }

    /// The account's balance as its bank would have it on that day. From `start` on, an uncleared
    /// transaction does not count, because the statement shows that the bank has not seen it.
    func bankedBalance(
        of account: Account,
        on day: CalendarDay,
        coveredFrom start: CalendarDay
    ) throws -> Money {
        let movement = try totals.bankedMovement(of: account, through: day, unclearedBefore: start)
        return Money(account.opening.minorUnits + movement, account.currency)
    }

    /// Refuses amounts whose sum could overflow.
    private func checkSize(of statement: BankStatement) throws {
        let turnover = statement.rows.reduce(0.0) { sum, row in sum + Double(abs(row.amount)) }
        guard turnover < Double(Money.booksLimit) else { throw AccountsError.tooLarge }
    }

    private func write(_ corrections: CorrectionPlan, to account: Account) throws {
        for outcome in corrections.outcomes {
            switch outcome {
            case .replaced(_, let corrected):
                try transactions.save(corrected)
            case .deleted(let transaction):
                try transactions.delete(transaction)
            case .leftToUser, .originalMissing, .originalSkipped:
                break
            }
        }
        for correction in corrections.newCorrections {
            try importedRows.note(correction, in: account)
        }
        try importedRows.note(corrections.rowsToNote, in: account)
    }

    private func write(_ plan: MergePlan, to account: Account, from origin: StatementOrigin) throws
    {
        try importedRows.add(plan.newRows, to: account, from: origin)

        let matchedRows = plan.matches.map { match in
            ImportedRow(match.left, from: origin, transactionID: match.right.id)
        }
        try importedRows.note(matchedRows + plan.knownFromOtherOrigin, in: account)
    }

    private func write(_ matches: [EntryMatch]) throws {
        for match in matches {
            try transactions.save(match.entry)
            try entryMatches.add(match)
        }
    }

    /// A matched row gets its category now, so that it is whole if the user ever parts it.
    private func matches(
        of plan: MergePlan,
        in account: Account,
        categoriser: RowCategoriser
    ) throws -> [EntryMatch] {
        var categoriser = categoriser
        var rows = plan.matches.map(\.left)
        try categoriser.categorise(&rows)

        return try zip(rows, plan.matches).compactMap { row, pair in
            try transactions.find(pair.right.id).map { entered in
                EntryMatch(joining: entered, with: row.transaction(in: account))
            }
        }
    }

    private func outcome(
        of plan: MergePlan,
        _ matches: [EntryMatch],
        _ corrections: CorrectionPlan,
        for statement: BankStatement,
        in account: Account
    ) -> ImportOutcome {
        var warnings = statement.warnings
        if plan.newRows.isEmpty {
            warnings.removeAll { $0 == .allMoneyIn }
        }
        if plan.rewordedCount > 0 {
            warnings.append(.reworded(plan.rewordedCount))
        }
        let total = plan.newRows.reduce(0) { sum, row in sum + row.amount }
        let firstRows = plan.newRows.prefix(ImportOutcome.previewLimit)

        return ImportOutcome(
            accountName: account.name,
            imported: plan.newRows.count,
            duplicates: plan.duplicateCount + corrections.duplicateCount,
            matches: matches,
            total: Money(total, account.currency),
            preview: firstRows.map { $0.transaction(in: account) },
            skipped: statement.skipped,
            warnings: warnings,
            corrections: corrections.outcomes,
            keptApart: plan.keptApart
        )
    }

    private func transferCount(
        after plan: MergePlan,
        of statement: BankStatement,
        in account: Account
    ) throws -> Int {
        guard !plan.newRows.isEmpty, let days = statement.days else { return 0 }

        let finder = TransferFinder(accounts: accounts, importedRows: importedRows)
        return try finder.countLikelyTransfers(of: account, in: days)
    }
}

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.statementMerger`, instead of for its ports.
    var statementMerger: StatementMerger {
        StatementMerger(
            accounts: accounts,
            transactions: transactions,
            categories: categories,
            rules: rules,
            totals: totals,
            importedRows: importedRows,
            entryMatches: entryMatches
        )
    }
}
