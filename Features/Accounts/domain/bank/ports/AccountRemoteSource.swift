import CoreDomain

/// The bank's server.
protocol AccountRemoteSource: Sendable {
    func isConnected() async -> Result<Bool, AccountsError>

    /// Trades a setup token for lasting access.
    func connect(token: SetupToken) async -> Result<Void, AccountsError>

    func disconnect() async -> Result<Void, AccountsError>

    /// Makes one request, and never retries it. Without `days`, only balances come. Accounts of
    /// different logins may share an id, so `accountID` can bring several.
    func fetch(
        _ days: ClosedRange<CalendarDay>?,
        only accountID: String?
    ) async -> Result<BankReply, AccountsError>
}
