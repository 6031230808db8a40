/// Adds the extras of the app's own export, once its accounts and transactions are in the books.
/// Where the books have their own rule, budget, rate or schedule for the same thing, that stays.
struct ExtrasMover {
    let accounts: any AccountStore
    let transactions: any TransactionStore
    let categories: any CategoryStore
    let rules: any RuleStore
    let budgets: any BudgetStore
    let rates: any RateStore
    let schedules: any ScheduleStore
    let entryMatches: any EntryMatchStore
    let closingBalances: any ClosingBalanceStore
    let knownSources: any KnownSourceStore

    /// `newIDs` has the id of each transaction that was just added, by its id in the export.
    func move(
        _ exported: ExportedExtras,
        newIDs: [Int: Transaction.ID],
        recordingIn outcome: inout MoveInOutcome
    ) throws {
        let extras = try respelled(exported)
        outcome.rules = try addRules(extras.rules)
        outcome.budgets = try addBudgets(extras.budgets)
        outcome.rates = try addRates(extras.rates)
        outcome.schedules = try addSchedules(extras.schedules, newIDs: newIDs)
        try addMatches(extras.matches, newIDs: newIDs)

        // An account that was in use knows best what its statements were.
        for account in outcome.accounts where account.isNew {
            try addStatementFacts(of: extras, toAccountNamed: account.name)
        }
    }

    /// The transactions have taken the books' spelling, so a budget for "Food" must become one for
    /// "food" where the books write that, or it would count none of them.
    private func respelled(_ exported: ExportedExtras) throws -> ExportedExtras {
        let names = exported.categoryNames
        // Listing the categories reads all the books, and only the app's own export has extras.
        guard !names.isEmpty else { return exported }

        let spelled = try CategorySpeller(categories).check(all: names).names
        let spellings = Dictionary(zip(names, spelled)) { first, _ in first }
        var extras = exported
        extras.respellCategories { name in spellings[name] ?? name }
        return extras
    }

    private func addRules(_ exported: [Rule]) throws -> Int {
        var texts = Set(try rules.all().map { $0.text.lowercased() })
        let newRules = exported.filter { texts.insert($0.text.lowercased()).inserted }
        for rule in newRules {
            try rules.add(rule)
        }
        return newRules.count
    }

    private func addBudgets(_ exported: [Budget]) throws -> Int {
        func id(of budget: Budget) -> Budget.ID {
            Budget.ID(category: Name.key(budget.category), currency: budget.currency)
        }

        var ids = Set(try budgets.all().map(id))
        let newBudgets = exported.filter { ids.insert(id(of: $0)).inserted }
        for budget in newBudgets {
            try budgets.add(budget)
        }
        return newBudgets.count
    }

    private func addRates(_ exported: [ExchangeRate]) throws -> Int {
        let stored = try Set(exported.map(\.pair)).flatMap(rates.rates)
        var ids = Set(stored.map(\.id))
        let newRates = exported.filter { ids.insert($0.id).inserted }
        try rates.add(newRates)
        return newRates.count
    }

    private func addSchedules(_ exported: [Schedule], newIDs: [Int: Transaction.ID]) throws -> Int {
        let stored = try schedules.all()
        let newSchedules = exported.filter { schedule in
            !stored.contains(where: schedule.isForSameBill)
        }
        guard stored.count + newSchedules.count <= Schedule.most else {
            throw AccountsError.schedule(.tooMany)
        }

        for var schedule in newSchedules {
            schedule.account = try party(like: schedule.account)
            schedule.target = try schedule.target.map(party)
            schedule.decisions = schedule.decisions.compactMap { $0.renumbered(by: newIDs) }
            try schedules.save(schedule)
        }
        return newSchedules.count
    }

    private func party(like exported: Schedule.Party) throws -> Schedule.Party {
        Schedule.Party(try AccountLookup(accounts).account(named: exported.name))
    }

    private func addMatches(
        _ exported: [ExportedExtras.Match],
        newIDs: [Int: Transaction.ID]
    ) throws {
        for match in exported {
            guard let id = newIDs[match.entryID], let entry = try transactions.find(id) else {
                continue
            }
            var bankRow = match.bankRow
            bankRow.accountID = try AccountLookup(accounts).account(named: bankRow.accountName).id
            try entryMatches.add(
                EntryMatch(entry: entry, bankRow: bankRow, wasUncleared: match.wasUncleared)
            )
        }
    }

    private func addStatementFacts(of extras: ExportedExtras, toAccountNamed name: String) throws {
        let balance = extras.closingBalances[name]
        let signatures = extras.signatures[name, default: []]
        guard balance != nil || !signatures.isEmpty else { return }

        let account = try AccountLookup(accounts).account(named: name)
        if let balance {
            try closingBalances.save(balance, of: account)
        }
        for signature in signatures {
            try knownSources.add(KnownSource(accountID: account.id, signature: signature))
        }
    }
}

extension Schedule {
    /// The amount and the dates may have changed since an export, and it is still the same bill.
    fileprivate func isForSameBill(as other: Schedule) -> Bool {
        Name.isSame(account.name, other.account.name) && Name.isSame(payee, other.payee)
            && recurrence.frequency == other.recurrence.frequency
    }
}

extension Schedule.Decision {
    /// It is `nil` if it is about a transaction that has not come along.
    fileprivate func renumbered(by newIDs: [Int: Transaction.ID]) -> Self? {
        guard let transactionID else { return self }
        return newIDs[transactionID].map { Self(kind: kind, due: due, transactionID: $0) }
    }
}

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.extrasMover`, instead of for its ports.
    var extrasMover: ExtrasMover {
        ExtrasMover(
            accounts: accounts,
            transactions: transactions,
            categories: categories,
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
