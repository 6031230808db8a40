/// Describes a change that came from statement files.
enum StatementAction: Equatable, Sendable {
    case imported(accountName: String, newRows: Int, correctedRows: Int)
    case pairedTransfers(count: Int)
}
