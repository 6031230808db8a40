/// Describes a change that came from the bank's server.
enum BankAction: Equatable, Sendable {
    case linked(accountName: String, remoteName: String, bankName: String)
    case synced(newRows: Int)
    case refreshed(accountName: String)
}
