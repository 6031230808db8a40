extension BankAction {
    /// What was done, as a sentence without its full stop.
    var summary: String {
        switch self {
        case .linked(let accountName, let remoteName, let bankName):
            "Linked \(accountName) to \(remoteName) at \(bankName)"
        case .synced(let newRows):
            "Synced with the bank (\(newRows) new)"
        case .refreshed(let accountName):
            "Refreshed \(accountName) from the bank"
        }
    }
}
