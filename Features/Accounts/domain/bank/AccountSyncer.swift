import CoreDomain

/// What a sync did to one account.
struct SyncedAccount: Equatable, Sendable {
    var outcome: ImportOutcome
    /// Set by the first sync, so that the account agrees with the bank.
    var opening: Money?
}

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.accountSyncer`, instead of for its ports.
    var accountSyncer: AccountSyncer {
        AccountSyncer(
            accounts: accounts,
            transactions: transactions,
            links: bankLinks,
            merger: statementMerger
        )
    }
}

/// Brings an account in the books up to date with one at the bank.
struct AccountSyncer {
    let accounts: any AccountStore
    let transactions: any TransactionStore
    let links: any BankLinkStore
    let merger: StatementMerger

    /// Opens an account for a remote one, under a name that is still free.
    func adopt(_ remote: RemoteAccount, on today: CalendarDay) throws -> BankLink {
        let taken = Set(try accounts.all().map { Name.key($0.name) })
        let (name, bank) = (
            String(remote.name.prefix(40)).trimmed, String(remote.bank.prefix(30)).trimmed
        )
        let names = [name, "\(name) (\(bank))"] + (2...taken.count + 2).map { "\(name) \($0)" }
        let balance = remote.balance.amount
        let account = try Account(
            name: Name.checked(names.first { !taken.contains(Name.key($0)) } ?? name),
            kind: balance.minorUnits < 0 ? .card : .checking,
            opening: Money(0, balance.currency),
            openedOn: today
        )
        return BankLink(remote: remote.id, accountID: try accounts.save(account).id)
    }

    /// Merges what the server sent for the days from `start`. A closed account is left alone.
    func sync(
        _ remote: RemoteAccount,
        by link: BankLink,
        from start: CalendarDay,
        lookalikes: Lookalikes?,
        time: any TimeSource
    ) throws
        -> SyncedAccount?
    {
        guard
            var account = try accounts.all().first(where: {
                $0.id == link.accountID && !$0.isClosed
            })
        else { return nil }
        let closing = remote.balance
        guard closing.amount.currency == account.currency else {
            throw AccountsError.bank(
                .otherCurrency(remote: closing.amount.currency, account: account.name)
            )
        }
        let statement = BankStatement(origin: .server, rows: remote.rows)
        var synced = SyncedAccount(
            outcome: try merger.merge(statement, into: account, lookalikes: lookalikes)
        )

        let balance = try merger.bankedBalance(of: account, on: closing.date, coveredFrom: start)
        if link.syncedThrough == nil,
            try !TransactionLookup(accounts, transactions).hasReconciled(in: account)
        {
            let opening =
                account.opening.minorUnits + closing.amount.minorUnits - balance.minorUnits
            account.opening = Money(opening, account.currency)
            synced.opening = try accounts.save(account).opening
        } else if balance != closing.amount {
            synced.outcome.warnings.append(.booksDiffer(from: closing, books: balance))
        }

        var link = link
        // A stale balance shows that the server has not heard from the bank since, so those days are still to come.
        let through = max(min(closing.date, time.today), link.syncedThrough ?? start)
        // Moving the mark makes an undo step, which a sync that brings nothing should seldom leave.
        let isDue = link.syncedThrough.map { through.ordinal - $0.ordinal > 30 } ?? true
        if isDue || synced.outcome.imported + synced.outcome.matched > 0 {
            link.syncedThrough = through
        }
        link.checkedAt = time.now.wall
        try links.save(link)
        return synced
    }
}
