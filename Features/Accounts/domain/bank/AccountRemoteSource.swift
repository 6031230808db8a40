import CoreDomain

/// The bank's server: `AccountRepository`'s remote source.
protocol AccountRemoteSource: Sendable {
    func isConnected() async -> Result<Bool, AccountsError>
    /// Trades a setup token, which works once, for lasting access.
    func connect(token: String) async -> Result<Void, AccountsError>
    func disconnect() async -> Result<Void, AccountsError>
    /// The accounts with what was posted on those days, or with balances only if no days are given.
    func fetch(_ days: ClosedRange<CalendarDay>?, only account: RemoteAccount.ID?) async -> Result<
        BankReply, AccountsError
    >
}
