import CoreDomain

struct BankStatus: Equatable, Sendable {
    let isConnected: Bool
    let accounts: [AccountSnapshot]
}

/// Asks no server.
struct GetBankStatusUseCase: Sendable {
    let remote: any AccountRemoteSource
    let books: Books
    let time: any TimeSource

    func execute() async -> Result<BankStatus, AccountsError> {
        await .catching {
            let accounts = await books.read(\.accounts, \.bankLinks) { accounts, links in
                let lookup = BankLinkLookup(accounts: accounts, links: links)
                return try accounts.all().map { try lookup.snapshot(of: $0, at: time.now.wall) }
                    .filter(
                        \.isLinked
                    )
            }
            return try await BankStatus(
                isConnected: remote.isConnected().get(),
                accounts: accounts.get()
            )
        }
    }
}
