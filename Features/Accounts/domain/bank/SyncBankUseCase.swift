import CoreDomain

struct SyncOutcome: Equatable, Sendable {
    let accounts: [SyncedAccount]
    /// The server's own words.
    let messages: [String]
}

struct SyncRequest: Equatable, Sendable {
    /// Left out, a little before the last sync.
    var since: CalendarDay?
    var lookalikes: Lookalikes?
}

struct SyncBankUseCase: Sendable {
    let bank: BankService
    let books: Books
    let time: any TimeSource

    /// Writes nothing until every window has arrived, and then all as one undo step.
    func execute(_ request: SyncRequest) async -> Result<SyncOutcome, AccountsError> {
        await .catching {
            let active = try await books.read(\.accounts, \.bankLinks) { accounts, links in
                let open = try accounts.all().filter { !$0.isClosed }.map(\.id)
                return try links.all().filter { open.contains($0.accountID) }
            }.get()
            let (reply, start) = try await bank.download(for: active, since: request.since)
            return try await books.change(\.bankLinks, \.accountSyncer) { links, syncer in
                var unsettled: [Lookalike] = []
                let synced = try reply.accounts.compactMap { remote -> SyncedAccount? in
                    let link =
                        try links.all().first { $0.remote == remote.id }
                        ?? syncer.adopt(remote, on: time.today)
                    do {
                        return try syncer.sync(
                            remote,
                            by: link,
                            from: start,
                            lookalikes: request.lookalikes,
                            time: time
                        )
                    } catch AccountsError.statement(.question(let question)) {
                        // One answer goes for every account, so the question must show them all.
                        unsettled += question.lookalikes
                        return nil
                    }
                }
                guard unsettled.isEmpty else {
                    throw AccountsError.statement(.question(StatementQuestion(unsettled)))
                }
                let count = synced.reduce(0) { $0 + $1.outcome.imported }
                return Change(
                    SyncOutcome(accounts: synced, messages: reply.messages),
                    .bank(.synced(newRows: count))
                )
            }.get().value
        }
    }
}
