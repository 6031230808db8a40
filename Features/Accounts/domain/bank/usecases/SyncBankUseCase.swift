import CoreDomain

/// Fetches what is new at the bank for every open account.
struct SyncBankUseCase: Sendable {
    let syncer: BankSyncer

    func execute(_ request: SyncRequest) async -> Result<SyncResult, AccountsError> {
        await .catching { try await syncer.syncEveryAccount(request) }
    }
}
