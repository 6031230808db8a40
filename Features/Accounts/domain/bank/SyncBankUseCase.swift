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
    let repository: any BooksRepository
    let time: any TimeSource

    /// Writes nothing until every window has arrived, and then all as one undo step.
    func execute(_ request: SyncRequest) async -> Result<SyncOutcome, AccountsError> {
        await .catching {
            let active = try await repository.read { books in
                let open = try books.accounts().filter { !$0.isClosed }.map(\.id)
                return try books.bankLinks().filter { open.contains($0.accountID) }
            }.get()
            let (reply, start) = try await bank.download(for: active, since: request.since)
            return try await repository.change { books in
                var unsettled: [Lookalike] = []
                let synced = try reply.accounts.compactMap { remote -> SyncedAccount? in
                    let link =
                        try books.bankLinks().first { $0.remote == remote.id }
                        ?? books.adopt(remote, on: time.today)
                    do {
                        return try books.sync(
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
                    "Synced with the bank (\(count) new)"
                )
            }.get().value
        }
    }
}
