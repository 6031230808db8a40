extension StatementAction {
    /// What was done, as a sentence without its full stop.
    var summary: String {
        switch self {
        case .imported(let accountName, let newRows, correctedRows: 0):
            "Imported a statement into \(accountName) (\(newRows) new)"
        case .imported(let accountName, let newRows, let correctedRows):
            "Imported a statement into \(accountName) (\(newRows) new, \(correctedRows) corrected)"
        case .pairedTransfers(count: 1):
            "Paired a transfer"
        case .pairedTransfers(let count):
            "Paired \(count) transfers"
        }
    }
}
