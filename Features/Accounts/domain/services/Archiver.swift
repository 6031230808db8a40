/// Gathers everything in the books for an export.
struct Archiver {
    let accounts: any AccountStore
    let transactions: any TransactionStore
    let rules: any RuleStore
    let budgets: any BudgetStore
    let rates: any RateStore
    let schedules: any ScheduleStore
    let entryMatches: any EntryMatchStore
    let closingBalances: any ClosingBalanceStore
    let knownSources: any KnownSourceStore

    func archive() throws -> Archive {
        var archive = try Archive(
            accounts: accounts.all(),
            transactions: transactions.all(matching: TransactionFilter()).reversed(),
            rules: rules.all(),
            budgets: budgets.all(),
            rates: rates.pairs().flatMap(rates.rates),
            schedules: schedules.all(),
            matches: entryMatches.all(),
            sources: knownSources.all()
        )
        for account in archive.accounts {
            archive.closingBalances[account.id] = try closingBalances.balance(of: account)
        }
        return archive
    }
}

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.archiver`, instead of for its ports.
    var archiver: Archiver {
        Archiver(
            accounts: accounts,
            transactions: transactions,
            rules: rules,
            budgets: budgets,
            rates: rates,
            schedules: schedules,
            entryMatches: entryMatches,
            closingBalances: closingBalances,
            knownSources: knownSources
        )
    }
}
