import CoreDomain

/// Remote first, and the stored books when that fails.
struct DefaultAccountRepository: AccountRepository {
    let local: any BooksRepository
    let remote: any AccountRemoteSource
    let time: any TimeSource

    func account(named name: String, refresh: Bool) async -> Result<AccountSnapshot, AccountsError>
    {
        let refreshed =
            refresh
            ? await Result<SyncOutcome, AccountsError>.catching { try await pull(name) } : nil
        return await local.read { books in
            var snapshot = try books.snapshot(of: books.account(named: name), at: time.now.wall)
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
        let link = try await local.read { try $0.link(ofAccountNamed: name) }.get()
        let bank = BankService(remote: remote, local: local, time: time)
        let (reply, start) = try await bank.download(for: [link], only: link.remote)
        return try await local.change { books in
            // Another process may have synced or undone meanwhile.
            let link = try books.link(ofAccountNamed: name)
            let synced = try reply.accounts.filter { $0.id == link.remote }
                .compactMap {
                    try books.sync($0, by: link, from: start, lookalikes: nil, time: time)
                }
            return Change(
                SyncOutcome(accounts: synced, messages: reply.messages),
                "Refreshed \(name) from the bank"
            )
        }.get().value
    }
}
