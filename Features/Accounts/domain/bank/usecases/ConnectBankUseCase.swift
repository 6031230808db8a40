import CoreDomain

/// Gains access to the user's server with a setup token.
struct ConnectBankUseCase: Sendable {
    let remote: any AccountRemoteSource

    func execute(token: SetupToken) async -> Result<Void, AccountsError> {
        await .catching {
            let isConnected = try await remote.isConnected().get()
            guard !isConnected else { throw AccountsError.bank(.alreadyConnected) }

            try await remote.connect(token: token).get()
        }
    }
}
