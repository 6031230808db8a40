import CoreDomain

/// Brings one account in the books up to date with one at the bank.
///
/// The rows that came are always merged. The link's mark moves, and the first opening balance is
/// set, only when no day is missing.
struct AccountSyncer {
    /// How the sync of one account ended.
    enum Ending {
        case synced(SyncedAccount, gaps: [SyncGap])
        case needsAnswer([Lookalike])
    }

    /// Moving the mark makes an undo step, so a sync that brings nothing moves it only this often.
    private static let mostQuietDays = 30

    let accounts: any AccountStore
    let transactions: any TransactionStore
    let links: any BankLinkStore
    let importedRows: any ImportedRowStore
    let closingBalances: any ClosingBalanceStore
    let merger: StatementMerger
    let gapFinder: GapFinder
    let schedule: SyncSchedule
    let now: Timestamp

    func sync(
        _ remote: RemoteAccount,
        into account: Account,
        by storedLink: BankLink,
        lookalikes: Lookalikes?
    ) throws -> Ending {
        guard remote.currency == account.currency else {
            throw AccountsError.bank(.otherCurrency(remote: remote.currency, account: account.name))
        }
        let inexact = try InexactRowResolver(importedRows: importedRows).resolve(
            remote,
            in: account
        )
        let statement = BankStatement(origin: .server, rows: remote.rows + inexact.rows)
        var link = storedLink
        link.openingDay = try openingDay(of: link, in: account)
        link.checkedAt = now

        let balanceBefore = try balance(of: account, before: link.openingDay)
        var synced: SyncedAccount
        switch try merger.merge(statement, into: account, treatingLookalikesAs: lookalikes) {
        case .merged(let outcome):
            synced = SyncedAccount(outcome: outcome)
        case .needsAnswer(let lookalikes):
            return .needsAnswer(lookalikes)
        }

        // Rows from before the opening day were part of the opening balance until now.
        let olderRowsTotal = try balance(of: account, before: link.openingDay) - balanceBefore
        if olderRowsTotal != 0 {
            synced.opening = try moveOpening(of: account, by: -olderRowsTotal)
        }

        var gaps = inexact.waiting.map { row in
            SyncGap.inexact(row, accountName: account.name, currency: account.currency)
        }
        if let day = firstMissingDay(of: remote, by: link, waiting: inexact.waiting) {
            let awaitsOpening = link.syncedThrough == nil
            gaps.append(
                .incomplete(accountName: account.name, from: day, awaitsOpening: awaitsOpening)
            )
            link.resumeFrom = day
        } else {
            try finish(&synced, of: account, at: remote.balance, link: &link)
        }
        try links.save(link)
        return .synced(synced, gaps: gaps)
    }

    // MARK: Missing days

    private func firstMissingDay(
        of remote: RemoteAccount,
        by link: BankLink,
        waiting: [RemoteAccount.InexactRow]
    ) -> CalendarDay? {
        let start = schedule.start(for: link)
        // A sync since a recent day skips the days between the last sync and that one.
        let owedDays = [link.resumeFrom, link.syncedThrough?.adding(days: 1)].compactMap(\.self)

        var missingDays = owedDays.filter { $0 < start }
        missingDays += waiting.map(\.row.date)
        if let day = gapFinder.firstMissingDay(of: remote, from: start) {
            missingDays.append(day)
        }
        return missingDays.min()
    }

    /// Does what is left to do once every day has arrived.
    private func finish(
        _ synced: inout SyncedAccount,
        of account: Account,
        at closing: BankStatement.Balance?,
        link: inout BankLink
    ) throws {
        let start = schedule.start(for: link)
        let isFirstSync = link.syncedThrough == nil
        if let closing {
            try compare(&synced, of: account, with: closing, from: start, isFirstSync: isFirstSync)
        } else if isFirstSync {
            // The opening balance has to wait for a balance that can be read.
            link.resumeFrom = schedule.today.adding(days: -SyncSchedule.overlapDays)
            return
        }

        // An old balance shows that the server has not heard from the bank since that day.
        let lastHeard = min(closing?.date ?? schedule.today, schedule.today)
        let lastMark = link.syncedThrough ?? start
        let isOverdue = lastHeard.ordinal - lastMark.ordinal > Self.mostQuietDays
        let hasNews = synced.outcome.bringsRows
        if isFirstSync || isOverdue || hasNews {
            link.syncedThrough = max(lastHeard, lastMark)
        }
        if hasNews {
            try ClosingBalanceKeeper(closingBalances).keep(closing, of: account)
        }
        if isFirstSync {
            link.openingDay = start
        }
        link.resumeFrom = nil
    }

    // MARK: The opening balance

    /// The first sync makes the books agree with the bank. A later one only says if they do not.
    private func compare(
        _ synced: inout SyncedAccount,
        of account: Account,
        with closing: BankStatement.Balance,
        from start: CalendarDay,
        isFirstSync: Bool
    ) throws {
        var account = account
        account.opening = synced.opening ?? account.opening
        let booked = try merger.bankedBalance(of: account, on: closing.date, coveredFrom: start)
        let difference = closing.amount.minorUnits - booked.minorUnits

        if isFirstSync, let opening = try moveOpening(of: account, by: difference) {
            synced.opening = opening
        } else if difference != 0 {
            synced.outcome.warnings.append(.booksDiffer(from: closing, books: booked))
        }
    }

    /// Returns the new opening balance, or `nil` if reconciled rows depend on the present one.
    private func moveOpening(of account: Account, by minorUnits: Int) throws -> Money? {
        guard try !TransactionLookup(accounts, transactions).hasReconciled(in: account) else {
            return nil
        }
        var changed = account
        changed.opening = Money(account.opening.minorUnits + minorUnits, account.currency)
        return try accounts.save(changed).opening
    }

    /// Release 1.0.0 did not store the day. It is worked out from the oldest row that the server
    /// has sent, when a sync first reaches back further than usual.
    private func openingDay(
        of link: BankLink,
        in account: Account
    ) throws -> CalendarDay? {
        guard link.openingDay == nil, schedule.since != nil, let mark = link.syncedThrough else {
            return link.openingDay
        }
        let usualStart = mark.adding(days: -SyncSchedule.overlapDays)
        let allDays = min(CalendarDay(ordinal: 0), usualStart)...usualStart
        let serverRows = try importedRows.rows(of: account, in: allDays)
            .filter { $0.origin == .server }
        return serverRows.map(\.date).min() ?? usualStart
    }

    private func balance(of account: Account, before day: CalendarDay?) throws -> Int {
        guard let day else { return 0 }

        let dayBefore = day.adding(days: -1)
        return try merger.bankedBalance(of: account, on: dayBefore, coveredFrom: day).minorUnits
    }
}
