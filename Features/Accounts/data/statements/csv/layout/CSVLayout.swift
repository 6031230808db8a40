/// How to read the lines of one CSV file.
struct CSVLayout {
    /// A column of fees in which the sampled rows have no fee.
    struct UnusedFee {
        let column: Int
        /// What to ask if a later row has one.
        let ambiguity: Ambiguity
    }

    /// A column that has one text in all the sampled rows.
    struct ConstantColumn {
        let index: Int
        let text: String
    }

    var roles = ColumnRoles()
    var textColumns = TextColumns()
    var directionWords = DirectionWords()
    /// Whether it took the balance to show which of those words is money out.
    var directionsFollowBalance = false
    var statusWords = StatusWords()
    /// Another text in one of these, further down, is asked about as a status.
    var constantColumns: [ConstantColumn] = []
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
    /// The answers to try if the rows do not add up.
    var otherReadings: [StatementAnswer] = []
    var unusedAnswers: [StatementAnswer] = []
}

extension CSVLayout {
    /// Enough cells to see what a column holds.
    private static let exampleCount = 3

    /// The file's columns under their roles, for the user to check.
    func reading(of sample: CSVSample, chosen: ColumnRoles) -> ColumnReading {
        let columns = sample.columns.map { column in
            ColumnReading.Column(
                number: column.index + 1,
                heading: column.heading.text.tidied,
                role: role(of: column, in: sample),
                examples: column.words.prefix(Self.exampleCount).map(\.tidied)
            )
        }
        return ColumnReading(columns: columns, chosen: chosen.numbers)
    }

    private func role(of column: CSVColumn, in sample: CSVSample) -> ColumnRole? {
        if let role = ColumnRole.allCases.first(where: { roles[$0] == column.index }) {
            return role
        }
        let filled = textColumns.payeeThenNotes.filter { index in
            sample.column(at: index)?.words.isEmpty == false
        }
        let payees = textColumns.parties + [textColumns.payer, filled.first].compactMap(\.self)
        if (payees + textColumns.payeeParts).contains(column.index) {
            return .payee
        }
        if filled.contains(column.index), textColumns.takesNotes {
            return .note
        }
        return [balanceImpactColumn, declineReasonColumn].contains(column.index) ? .status : nil
    }
}
