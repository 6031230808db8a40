import CoreDomain

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.statementMerger`, instead of for its six ports.
    var statementMerger: StatementMerger {
        StatementMerger(
            accounts: accounts,
            transactions: transactions,
            categories: categories,
            rules: rules,
            totals: totals,
            importedRows: importedRows
        )
    }
}

/// Adds what is new in a statement to an account.
struct StatementMerger {
    let accounts: any AccountStore
    let transactions: any TransactionStore
    let categories: any CategoryStore
    let rules: any RuleStore
    let totals: any TotalsQuery
    let importedRows: any ImportedRowStore

    /// The one way in for files and servers alike. A dry run only reads.
    func merge(
        _ statement: BankStatement,
        into account: Account,
        lookalikes: Lookalikes?,
        isDryRun: Bool = false
    )
        throws -> ImportOutcome
    {
        try account.requireOpen()
        guard statement.rows.reduce(0.0, { $0 + Double(abs($1.amount)) }) < Double(Money.booksLimit)
        else {
            throw AccountsError.tooLarge
        }
        let plan = try MergePlan(
            statement,
            into: account,
            transactions: transactions,
            importedRows: importedRows,
            lookalikes: lookalikes
        )
        let rows = try categorised(plan.new)
        if !isDryRun {
            try importedRows.add(rows, to: account, from: statement.origin)
            try importedRows.note(plan.matched + plan.retold, in: account, from: statement.origin)
            for (id, row) in plan.matched {
                guard var entered = try transactions.find(id), entered.status == .uncleared else {
                    continue
                }
                entered.status = row.status
                try transactions.save(entered)
            }
        }
        var outcome = ImportOutcome(
            accountName: account.name,
            imported: rows.count,
            duplicates: plan.duplicates,
            matched: plan.matched.count,
            total: Money(rows.reduce(0) { $0 + $1.amount }, account.currency),
            preview: rows.prefix(ImportOutcome.previewLimit).map { $0.transaction(in: account) },
            skipped: statement.skipped,
            warnings: statement.warnings
        )
        if rows.isEmpty { outcome.warnings.removeAll { $0 == .allMoneyIn } }
        if plan.reworded > 0 { outcome.warnings.append(.reworded(plan.reworded)) }
        if !isDryRun, !rows.isEmpty, let days = statement.days {
            outcome.likelyTransfers = try TransferFinder(
                accounts: accounts,
                importedRows: importedRows
            ).likelyTransfers(of: account, in: days).count
        }
        return outcome
    }

    /// The account's balance as its bank would have it on that day.
    func bankedBalance(of account: Account, on day: CalendarDay, coveredFrom start: CalendarDay)
        throws -> Money
    {
        let movement = try totals.bankedMovement(of: account, through: day, unclearedBefore: start)
        return Money(account.opening.minorUnits + movement, account.currency)
    }

    /// Keeps a file's own categories, in the books' spelling, and gives the other rows to the rules.
    private func categorised(_ rows: [BankStatement.Row]) throws -> [BankStatement.Row] {
        let rules = RuleMatcher(try self.rules.all())
        let known =
            rows.contains { $0.category != nil || !$0.splits.isEmpty } ? try categories.all() : []
        var spellings = Dictionary(known.map { (Name.key($0), $0) }) { first, _ in first }
        func spelled(_ written: String) -> String {
            let name = String(written.prefix(Name.longest)).trimmed
            if spellings[Name.key(name)] == nil { spellings[Name.key(name)] = name }
            return spellings[Name.key(name)] ?? name
        }
        var rows = rows
        for index in rows.indices {
            if rows[index].payee.isEmpty { rows[index].payee = "Unknown" }
            if rows[index].splits.isEmpty {
                rows[index].category =
                    rows[index].category.flatMap { Name.meansNoCategory($0) ? nil : spelled($0) }
                    ?? rules.category(for: rows[index].payee)
            } else {
                rows[index].category = nil
                rows[index].splits = rows[index].splits.map {
                    .init(category: spelled($0.category), amount: $0.amount)
                }
            }
        }
        return rows
    }
}

extension BankStatement.Row {
    func transaction(in account: Account) -> Transaction {
        Transaction(
            accountID: account.id,
            accountName: account.name,
            date: date,
            amount: Money(amount, account.currency),
            payee: payee,
            category: category,
            note: note,
            status: status,
            splits: splits
        )
    }
}
