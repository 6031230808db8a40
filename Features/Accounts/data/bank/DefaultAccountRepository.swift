import CoreDomain

/// Remote first, and the stored books when that fails.
struct DefaultAccountRepository: AccountRepository {
    let local: Books
    let remote: any AccountRemoteSource
    let time: any TimeSource

    func account(named name: String, refresh: Bool) async -> Result<AccountSnapshot, AccountsError>
    {
        let refreshed =
            refresh
            ? await Result<SyncOutcome, AccountsError>.catching { try await pull(name) } : nil
        return await local.read(\.accounts, \.bankLinks) { accounts, links in
            var snapshot = try BankLinkLookup(accounts: accounts, links: links).snapshot(
                of: AccountLookup(accounts).account(named: name),
                at: time.now.wall
            )
            switch refreshed {
            case .success(let outcome): snapshot.refreshed = outcome
            case .failure(.statement(.question)): snapshot.failure = .bank(.needsAnswer)
            case .failure(let error): snapshot.failure = error
            case nil: break
            }
            return snapshot
        }
    }

    private func pull(_ name: String) async throws -> SyncOutcome {
        let link = try await local.read(\.accounts, \.bankLinks) { accounts, links in
            try BankLinkLookup(accounts: accounts, links: links).link(ofAccountNamed: name)
        }.get()
        let bank = BankService(remote: remote, local: local, time: time)
        let (reply, start) = try await bank.download(for: [link], only: link.remote)
        return try await local.change(\.accounts, \.bankLinks, \.accountSyncer) {
            accounts,
            links,
            syncer in
            // Another process may have synced or undone meanwhile.
            let link = try BankLinkLookup(accounts: accounts, links: links).link(
                ofAccountNamed: name
            )
            let synced = try reply.accounts.filter { $0.id == link.remote }
                .compactMap {
                    try syncer.sync($0, by: link, from: start, lookalikes: nil, time: time)
                }
            return Change(
                SyncOutcome(accounts: synced, messages: reply.messages),
                .bank(.refreshed(accountName: name))
            )
        }.get().value
    }
}
