/// Writes what the items of a review propose.
struct ReviewAccepter {
    let accounts: any AccountStore
    let transactions: any TransactionStore
    let categories: any CategoryStore
    let totals: any TotalsQuery
    let payees: any PayeeStore

    /// Categories come first, because pairing takes one away again. Balances come last, because
    /// they lock the rows. An item that proposes nothing is passed over.
    func accept(_ items: [ReviewItem], consent: Consent) throws -> ConsentOutcome<ReviewAction> {
        var groups: [PayeeGroup] = []
        var transfers: [LikelyTransfer] = []
        var checks: [ClosingCheck] = []
        for item in items where item.isAcceptable {
            switch item {
            case .payee(let group): groups.append(group)
            case .transfer(let proposal): transfers.append(try current(proposal.transfer))
            case .balance(let check): checks.append(check)
            }
        }

        let typedNames = groups.compactMap(\.suggestion?.category).distinct
        let spelled = try CategorySpeller(categories).check(all: typedNames)
        let sides = transfers.flatMap { transfer in [transfer.sent, transfer.received] }
        let questions = [spelled.question] + sides.map(ConsentQuestion.ifReconciled)
        if let question = consent.firstUnanswered(of: questions) {
            return .needsConsent(question)
        }

        var action = ReviewAction(paired: transfers.count, reconciled: checks)
        let groupsByName = Dictionary(grouping: groups, by: \.suggestion?.category)
        for (typed, name) in zip(typedNames, spelled.names) {
            let rows = groupsByName[typed, default: []].flatMap(\.rows)
            try fill(rows, with: name)
            action.categorised[name, default: 0] += rows.count
        }
        for transfer in transfers {
            try TransferLinker(transactions).link(transfer.sent, transfer.received)
        }
        try checks.forEach(reconcile)
        return .done(Change(action, .review(action)))
    }

    private func fill(_ rows: [PayeeRow], with category: String) throws {
        let accountIDs = Set(rows.map(\.accountID))
        for account in try accounts.all() where accountIDs.contains(account.id) {
            try account.requireOpen()
        }
        guard try payees.fill(rows.map(\.id), with: category) == rows.count else {
            throw AccountsError.review(.changedElsewhere)
        }
    }

    private func current(_ seen: LikelyTransfer) throws -> LikelyTransfer {
        LikelyTransfer(sent: try current(seen.sent), received: try current(seen.received))
    }

    /// A side may have been given a category or reconciled since, but must be the same money.
    private func current(_ seen: Transaction) throws -> Transaction {
        let stored = try TransactionLookup(accounts, transactions).current(of: seen)
        let isSameMoney = stored.amount == seen.amount && stored.accountID == seen.accountID
        guard isSameMoney, stored.counterpart == nil, stored.splits.isEmpty else {
            throw AccountsError.review(.changedElsewhere)
        }
        return stored
    }

    private func reconcile(_ check: ClosingCheck) throws {
        let comparer = StatementComparer(
            accounts: accounts,
            transactions: transactions,
            totals: totals
        )
        let comparison = try comparer.compare(with: check.draft)
        guard comparison.difference.minorUnits == 0 else {
            throw AccountsError.unbalanced(comparison.difference, comparison.culprits)
        }
        try transactions.setStatus(.reconciled, of: comparison.tickedIDs.sorted())
    }
}

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.reviewAccepter`, instead of for its ports.
    var reviewAccepter: ReviewAccepter {
        ReviewAccepter(
            accounts: accounts,
            transactions: transactions,
            categories: categories,
            totals: totals,
            payees: payees
        )
    }
}
