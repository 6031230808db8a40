import CoreDomain

struct DisconnectBankUseCase: Sendable {
    let remote: any AccountRemoteSource

    /// The links stay, so that connecting again carries on where the last sync ended.
    func execute() async -> Result<Void, AccountsError> {
        await .catching {
            guard try await remote.isConnected().get() else {
                throw AccountsError.bank(.notConnected)
            }
            try await remote.disconnect().get()
        }
    }
}
