import CoreDomain

struct BankStatus: Equatable, Sendable {
    let isConnected: Bool
    let accounts: [AccountSnapshot]
}

/// Asks no server.
struct GetBankStatusUseCase: Sendable {
    let remote: any AccountRemoteSource
    let repository: any BooksRepository
    let time: any TimeSource

    func execute() async -> Result<BankStatus, AccountsError> {
        await .catching {
            let accounts = await repository.read { books in
                try books.accounts().map { try books.snapshot(of: $0, at: time.now.wall) }.filter(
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
