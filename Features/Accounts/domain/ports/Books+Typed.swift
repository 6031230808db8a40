import CoreDomain

/// Turns what the user typed into what the books hold, or says what is wrong with it.
extension Books {
    func openAccount(named name: String) throws -> Account {
        let account = try account(named: name)
        try account.requireOpen()
        return account
    }

    /// A transaction that may be changed.
    func transaction(_ id: Int, with consent: Consent) throws -> Transaction {
        guard let transaction = try transaction(id) else {
            throw AccountsError.unknownTransaction(id)
        }
        try account(named: transaction.accountName).requireOpen()
        try consent.allowChange(to: transaction)
        return transaction
    }

    /// Each in the books' own spelling. A new one that is close to a known one needs consent.
    func categories(typed: [String], with consent: Consent) throws -> [String] {
        var known = try categories()
        var misses: [NearMiss] = []
        let names = try typed.map(Name.category).map { name in
            if let spelled = known.first(where: { Name.key($0) == Name.key(name) }) {
                return spelled
            }
            if let meant = name.nearest(among: known) {
                misses.append(NearMiss(typed: name, meant: meant))
            }
            known.append(name)
            return name
        }
        guard misses.isEmpty || consent.contains(.newCategory) else {
            throw AccountsError.nearMisses(misses)
        }
        return names
    }

    func category(typed: String, with consent: Consent) throws -> String {
        try categories(typed: [typed], with: consent)[0]
    }

    func filter(typed draft: FilterDraft) throws -> TransactionFilter {
        try TransactionFilter(
            accountID: draft.account.map { try account(named: $0).id },
            from: draft.from,
            to: draft.to,
            search: draft.search,
            category: draft.category.nonBlank.map(category(spelled:)),
            onlyUncategorised: draft.onlyUncategorised,
            statuses: draft.status.map { [$0] } ?? Transaction.Status.allCases
        )
    }

    func reconciliation(typed draft: ClosingDraft) throws -> Reconciliation {
        let account = try openAccount(named: draft.account)
        let date = draft.date
        let settled = try total(
            of: TransactionFilter(accountID: account.id, to: date, statuses: [.reconciled])
        )
        let rows = try transactions(
            TransactionFilter(accountID: account.id, to: date, statuses: [.uncleared, .cleared])
        )
        return try Reconciliation(
            account: account,
            date: date,
            statement: Money(typed: draft.balance, account.currency),
            settled: Money(account.opening.minorUnits + settled, account.currency),
            rows: rows.reversed()
        )
    }
}
