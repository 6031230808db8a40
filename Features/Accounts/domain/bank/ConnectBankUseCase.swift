import CoreDomain

struct ConnectBankUseCase: Sendable {
    let remote: any AccountRemoteSource

    func execute(token: String) async -> Result<Void, AccountsError> {
        await .catching {
            guard try await !remote.isConnected().get() else {
                throw AccountsError.bank(.alreadyConnected)
            }
            try await remote.connect(token: token).get()
        }
    }
}
