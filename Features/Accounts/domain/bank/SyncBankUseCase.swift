import CoreDomain

struct SyncOutcome: Equatable, Sendable {
    let accounts: [SyncedAccount]
    /// The server's own words.
    let messages: [String]
}

struct SyncBankUseCase: Sendable {
    let bank: BankService
    let repository: any BooksRepository
    let time: any TimeSource

    /// Writes nothing until every window has arrived, and then all as one undo step.
    func execute(since: CalendarDay? = nil) async -> Result<SyncOutcome, AccountsError> {
        await .catching {
            let active = try await repository.read { books in
                let open = try books.accounts().filter { !$0.isClosed }.map(\.id)
                return try books.bankLinks().filter { open.contains($0.accountID) }
            }.get()
            let (reply, start) = try await bank.download(for: active, since: since)
            return try await repository.change { books in
                let synced = try reply.accounts.compactMap { remote in
                    let link =
                        try books.bankLinks().first { $0.remote == remote.id } ?? books.adopt(remote, on: time.today)
                    return try books.sync(remote, by: link, from: start, time: time)
                }
                let count = synced.reduce(0) { $0 + $1.outcome.imported }
                return Change(
                    SyncOutcome(accounts: synced, messages: reply.messages), "Synced with the bank (\(count) new)")
            }.get().value
        }
    }
}
