import CoreDomain

/// Fetches what is new at the bank, and adds it to the books.
///
/// A screen takes the two halves one at a time, so that no other write waits for a slow bank.
struct SyncBankUseCase: Sendable {
    let syncer: BankSyncer

    /// Does both halves for every open account.
    func execute(_ request: SyncRequest) async -> Result<SyncResult, AccountsError> {
        await .catching { try await syncer.merge(syncer.downloadEveryAccount(request)) }
    }

    func download(_ request: SyncRequest) async -> Result<PendingSync, AccountsError> {
        await .catching { try await syncer.downloadEveryAccount(request) }
    }

    func download(account name: String) async -> Result<PendingSync, AccountsError> {
        await .catching { try await syncer.downloadAccount(named: name) }
    }

    func merge(_ pending: PendingSync) async -> Result<SyncResult, AccountsError> {
        await .catching { try await syncer.merge(pending) }
    }
}
