import CoreDomain

/// Whether a server is connected, and which accounts are linked to it.
struct BankStatus: Equatable, Sendable {
    let isConnected: Bool
    let accounts: [AccountSnapshot]
}

/// Tells how things stand with the bank, without asking its server.
struct GetBankStatusUseCase: Sendable {
    let remote: any AccountRemoteSource
    let books: Books
    let time: any TimeSource

    func execute() async -> Result<BankStatus, AccountsError> {
        await .catching {
            let isConnected = try await remote.isConnected().get()
            let snapshots = try await books.read(\.accounts, \.bankLinks) { accounts, links in
                let lookup = BankLinkLookup(accounts: accounts, links: links)
                return try accounts.all().map { try lookup.snapshot(of: $0, at: time.now.wall) }
            }.get()
            return BankStatus(isConnected: isConnected, accounts: snapshots.filter(\.isLinked))
        }
    }
}
