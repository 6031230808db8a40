import CoreDomain

/// Asks the bank first, and gives the stored account whether or not that worked.
struct DefaultAccountRepository: AccountRepository {
    let local: Books
    let remote: any AccountRemoteSource
    let time: any TimeSource

    func account(
        named name: String,
        refresh: Bool
    ) async -> Result<AccountSnapshot, AccountsError> {
        guard refresh else { return await storedAccount(named: name) }

        let syncResult = await syncAccount(named: name)
        return await storedAccount(named: name).map { stored in
            var snapshot = stored
            switch syncResult {
            case .success(.synced(let change)):
                snapshot.refreshed = change.value
            case .success(.needsAnswer):
                snapshot.failure = .bank(.needsAnswer)
            case .failure(let error):
                snapshot.failure = error
            }
            return snapshot
        }
    }

    private func syncAccount(named name: String) async -> Result<SyncResult, AccountsError> {
        let downloader = BankDownloader(remote: remote, books: local, time: time)
        let syncer = BankSyncer(downloader: downloader, books: local, time: time)
        return await .catching { try await syncer.merge(syncer.downloadAccount(named: name)) }
    }

    private func storedAccount(named name: String) async -> Result<AccountSnapshot, AccountsError> {
        await local.read(\.accounts, \.bankLinks) { accounts, links in
            let account = try AccountLookup(accounts).account(named: name)
            let lookup = BankLinkLookup(accounts: accounts, links: links)
            return try lookup.snapshot(of: account, at: time.now.wall)
        }
    }
}
