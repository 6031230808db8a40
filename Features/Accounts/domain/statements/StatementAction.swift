/// Describes a change that came from statement files.
enum StatementAction: Equatable, Sendable {
    case imported(accountName: String, newRows: Int, correctedRows: Int)
    case importedSeveral(files: Int, newRows: Int)
    case pairedTransfers(count: Int)
    case unpairedTransfers(count: Int)
    case unmatched([PartedMatch])
}
