/// What a statement did to an account, or would do.
struct ImportOutcome: Equatable, Sendable {
    static let previewLimit = 1000

    let accountName: String
    let imported: Int
    let duplicates: Int
    let matched: Int
    /// The sum of the new rows.
    let total: Money
    /// The first of the new rows.
    let preview: [Transaction]
    let skipped: [SkippedLine]
    var warnings: [ImportWarning]
    var likelyTransfers = 0
}

struct ImportRequest: Equatable, Sendable {
    var account: String
    var answers = StatementAnswers()
    var skipsUnreadable = false
    var isDryRun = false
}
