import CoreDomain

/// What the user asks of a sync.
struct SyncRequest: Equatable, Sendable {
    /// The day to reach back to. Without it, each account carries on from its last sync.
    var since: CalendarDay?
    var lookalikes: Lookalikes?
}

/// How a sync ended.
enum SyncResult: Equatable, Sendable {
    case synced(Change<SyncOutcome>)
    /// Nothing was written, because the user must first say what some rows are.
    case needsAnswer(StatementQuestion)
}

extension SyncResult: ChangeOutcome {
    var completedAction: BooksAction? {
        guard case .synced(let change) = self else { return nil }
        return change.action
    }
}

/// What a sync brought, and what it could not.
struct SyncOutcome: Equatable, Sendable {
    var accounts: [SyncedAccount] = []
    var messages: [BankMessage] = []
    var gaps: [SyncGap] = []

    var newRowCount: Int { accounts.map(\.outcome.imported).reduce(0, +) }
}

/// What a sync did to one account.
struct SyncedAccount: Equatable, Sendable {
    var outcome: ImportOutcome
    /// The opening balance, if the sync set it so that the account agrees with the bank.
    var opening: Money?
}

/// Something that a sync left out of the books, and that the next one asks for again.
enum SyncGap: Equatable, Sendable {
    /// The server sent nothing for a linked account.
    case absent(accountName: String)
    case incomplete(accountName: String, from: CalendarDay, awaitsOpening: Bool)
    case inexact(RemoteAccount.InexactRow, accountName: String, currency: Currency)
    /// The account at the bank may be one that is already linked under an older id.
    case unclearLink(remoteName: String, bankName: String)
}
