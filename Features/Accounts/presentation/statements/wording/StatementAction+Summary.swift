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
        case .importedSeveral(let files, let newRows):
            "Imported \(files) statements (\(newRows) new)"
        case .unpairedTransfers(count: 1):
            "Unpaired a transfer"
        case .unpairedTransfers(let count):
            "Unpaired \(count) transfers"
        case .unmatched(let parted) where parted.count == 1:
            "Unmatched #\(parted[0].entry.id), which added \(parted[0].added.label)"
        case .unmatched(let parted):
            "Unmatched \(parted.count) transactions, which added the bank's rows"
        }
    }
}
