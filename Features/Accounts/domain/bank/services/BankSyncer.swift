import CoreDomain

/// Runs a sync: it downloads every window first, and then writes all as one undo step. If a
/// request fails, nothing is written.
///
///     let pending = try await syncer.downloadEveryAccount(SyncRequest())
///     switch try await syncer.merge(pending) {
///     case .synced(let change): …
///     case .needsAnswer(let question): …
///     }
struct BankSyncer: Sendable {
    let downloader: BankDownloader
    let books: Books
    let time: any TimeSource

    func downloadEveryAccount(_ request: SyncRequest) async throws -> PendingSync {
        let schedule = SyncSchedule(today: time.today, since: request.since)
        let linkedAccounts = try await books.read(\.accounts, \.bankLinks) { accounts, links in
            try BankLinkLookup(accounts: accounts, links: links).openAccounts()
        }.get()

        let recent = try await downloader.download(schedule.days(for: linkedAccounts.map(\.link)))
        let download = try await addingHistoryOfNewAccounts(to: recent, schedule: schedule)
        return PendingSync(
            download: download,
            target: .everyAccount,
            schedule: schedule,
            lookalikes: request.lookalikes
        )
    }

    func downloadAccount(named name: String) async throws -> PendingSync {
        let schedule = SyncSchedule(today: time.today, since: nil)
        let linked = try await books.read(\.accounts, \.bankLinks) { accounts, links in
            try BankLinkLookup(accounts: accounts, links: links).openAccount(named: name)
        }.get()

        let days = schedule.days(for: [linked.link])
        let download = try await downloader.download(days, only: linked.link.remote.account)
        return PendingSync(download: download, target: .only(linked.account), schedule: schedule)
    }

    func merge(_ pending: PendingSync) async throws -> SyncResult {
        try await books.change(\.downloadMerger) { merger in
            try merger.merge(
                pending.download,
                into: pending.target,
                schedule: pending.schedule,
                lookalikes: pending.lookalikes,
                now: time.now.wall
            )
        }.get()
    }

    /// An account that shows up in a later sync needs as many days as a first sync brings.
    private func addingHistoryOfNewAccounts(
        to download: BankDownload,
        schedule: SyncSchedule
    ) async throws -> BankDownload {
        guard schedule.startOfFirstSync < download.start else { return download }

        let hasNewAccounts = try await books.read(\.linkMatcher) { matcher in
            try matcher.matches(for: download.accounts).values.contains(.new)
        }.get()
        guard hasNewAccounts else { return download }

        do {
            let earlierDays = schedule.startOfFirstSync...download.start.adding(days: -1)
            return download.preceded(by: try await downloader.download(earlierDays))
        } catch AccountsError.bank(.tooManyRequests) {
            // The merge reports those days as missing, and the next sync asks for them.
            return download
        }
    }
}
