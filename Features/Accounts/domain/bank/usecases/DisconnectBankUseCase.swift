import CoreDomain

/// Forgets the access. The links stay, so connecting again carries on from the last sync.
struct DisconnectBankUseCase: Sendable {
    let remote: any AccountRemoteSource

    func execute() async -> Result<Void, AccountsError> {
        await .catching {
            let isConnected = try await remote.isConnected().get()
            guard isConnected else { throw AccountsError.bank(.notConnected) }

            try await remote.disconnect().get()
        }
    }
}
