import CoreDomain

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.downloadMerger`, instead of for its ports.
    var downloadMerger: DownloadMerger {
        DownloadMerger(
            accounts: accounts,
            transactions: transactions,
            links: bankLinks,
            importedRows: importedRows,
            matcher: linkMatcher,
            closingBalances: closingBalances,
            merger: statementMerger
        )
    }
}

/// Hands each account of a download to its account in the books. Closed ones are left alone.
struct DownloadMerger {
    /// Which accounts a sync is for.
    enum Target: Sendable {
        /// An account is opened for each one at the bank that has no link.
        case everyAccount
        case only(Account)

        func includes(_ id: Account.ID) -> Bool {
            guard case .only(let account) = self else { return true }
            return account.id == id
        }

        func action(for outcome: SyncOutcome) -> BankAction {
            guard case .only(let account) = self else {
                return .synced(newRows: outcome.newRowCount)
            }
            return .refreshed(accountName: account.name)
        }
    }

    let accounts: any AccountStore
    let transactions: any TransactionStore
    let links: any BankLinkStore
    let importedRows: any ImportedRowStore
    let matcher: LinkMatcher
    let closingBalances: any ClosingBalanceStore
    let merger: StatementMerger

    func merge(
        _ download: BankDownload,
        into target: Target,
        schedule: SyncSchedule,
        lookalikes answer: Lookalikes?,
        now: Timestamp
    ) throws -> SyncResult {
        let remotes = download.accounts
        var outcome = SyncOutcome(messages: download.messages)
        outcome.gaps = try link(remotes, for: target, on: schedule.today)

        let syncer = try syncer(for: download, schedule: schedule, now: now)
        var unanswered: [Lookalike] = []
        for linked in try linkedAccounts(in: target, orderedLike: remotes) {
            guard let remote = remotes.first(where: { $0.id == linked.link.remote }) else {
                try noteAbsence(of: linked.link, schedule: schedule)
                outcome.gaps.append(.absent(accountName: linked.account.name))
                continue
            }
            switch try syncer.sync(
                remote,
                into: linked.account,
                by: linked.link,
                lookalikes: answer
            ) {
            case .synced(let account, let gaps):
                outcome.accounts.append(account)
                outcome.gaps += gaps
            case .needsAnswer(let lookalikes):
                // One answer goes for every account, so the question must show them all.
                unanswered += lookalikes
            }
        }

        guard unanswered.isEmpty else { return .needsAnswer(StatementQuestion(unanswered)) }
        try answer?.requireEveryID(in: outcome.accounts.map(\.outcome))
        return .synced(Change(outcome, .bank(target.action(for: outcome))))
    }

    /// Saves a link for each account that should have one, and returns the unclear cases.
    private func link(
        _ remotes: [RemoteAccount],
        for target: Target,
        on today: CalendarDay
    ) throws -> [SyncGap] {
        let matches = try matcher.matches(for: remotes)

        var gaps: [SyncGap] = []
        for remote in remotes {
            switch matches[remote.id] {
            case .linked(let link):
                try links.save(link)
            case .unclear:
                gaps.append(.unclearLink(remoteName: remote.name, bankName: remote.bank))
            case .new, nil:
                guard case .everyAccount = target else { continue }
                let account = try AccountAdopter(accounts: accounts).openAccount(
                    for: remote,
                    on: today
                )
                try links.save(BankLink(remote: remote.id, accountID: account.id))
            }
        }
        return gaps
    }

    /// The report lists accounts in the server's order, with those that it left out at the end.
    private func linkedAccounts(
        in target: Target,
        orderedLike remotes: [RemoteAccount]
    ) throws -> [LinkedAccount] {
        let position = { (linked: LinkedAccount) -> Int in
            remotes.firstIndex { $0.id == linked.link.remote } ?? remotes.count
        }
        return try BankLinkLookup(accounts: accounts, links: links).openAccounts()
            .filter { target.includes($0.account.id) }
            .sorted { first, second in position(first) < position(second) }
    }

    /// The mark stays where it is, which is enough unless this sync reached back further.
    private func noteAbsence(of link: BankLink, schedule: SyncSchedule) throws {
        guard link.syncedThrough == nil || schedule.since != nil else { return }

        let start = schedule.start(for: link)
        var unfinished = link
        unfinished.resumeFrom = min(start, link.resumeFrom ?? start)
        try links.save(unfinished)
    }

    private func syncer(
        for download: BankDownload,
        schedule: SyncSchedule,
        now: Timestamp
    ) throws -> AccountSyncer {
        AccountSyncer(
            accounts: accounts,
            transactions: transactions,
            links: links,
            importedRows: importedRows,
            closingBalances: closingBalances,
            merger: merger,
            gapFinder: GapFinder(download: download, links: try links.all()),
            schedule: schedule,
            now: now
        )
    }
}
