/// What a statement did to an account, or would do.
struct ImportOutcome: Equatable, Sendable {
    /// A preview holds this many rows. `imported` tells how many there are in all.
    static let previewLimit = 1000

    let accountName: String
    /// How many rows are new.
    let imported: Int
    /// How many rows had come before.
    let duplicates: Int
    /// The rows that the user had entered by hand.
    let matches: [EntryMatch]
    /// The sum of the new rows.
    let total: Money
    /// The first of the new rows.
    let preview: [Transaction]
    let skipped: [SkippedLine]
    var warnings: [ImportWarning]
    var corrections: [CorrectionOutcome] = []
    var likelyTransfers = 0
    /// How the file's columns were read.
    var columns = ColumnReading()
    /// The earlier transactions whose lookalikes the user said are new.
    var keptApart: Set<Transaction.ID> = []

    var matched: Int { matches.count }

    /// Whether any row is new to the books, or has met an entry there.
    var bringsRows: Bool { imported + matched > 0 }

    /// How many transactions the bank's corrections replaced or deleted.
    var corrected: Int { corrections.count(where: \.changesBooks) }
}
