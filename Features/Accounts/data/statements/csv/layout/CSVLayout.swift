/// How to read the lines of one CSV file.
struct CSVLayout {
    /// A column of fees in which the sampled rows have no fee.
    struct UnusedFee {
        let column: Int
        /// What to ask if a later row has one.
        let ambiguity: Ambiguity
    }

    var roles = ColumnRoles()
    var textColumns = TextColumns()
    var directionWords = DirectionWords()
    /// Like the status, this column can say that a row moves no money.
    var balanceImpactColumn: Int?
    /// This column is filled only where the bank has declined a payment.
    var declineReasonColumn: Int?
    var unusedFee: UnusedFee?
    /// Whether the heading of the amounts says that they count hundredths.
    var isInCents = false
    var isOwnExport = false
    var signs = SignEvidence.unconfirmed
    /// The currency that the heading of the amounts names, or empty text.
    var currency = ""
    var ambiguities: [Ambiguity] = []
}
