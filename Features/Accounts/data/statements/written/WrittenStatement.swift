/// A statement whose cells are found but still text. Every format is first read into this.
///
/// `01/03/2026` and `3.000` can only be understood by looking at the whole file, which is the
/// job of `StatementInterpreter`.
struct WrittenStatement {
    /// Why a row may be no transaction. The file's balances have the last word on it.
    enum Doubt: Hashable {
        /// It has a word such as "Pending".
        case notPosted(String)
        /// It has a status that is not known.
        case unknownStatus(String)
        /// It has a balance and no amount, as an opening balance in any language does.
        case noAmount
    }

    /// The part of a row's amount that belongs to one category.
    struct Split {
        let category: String
        var amount = ""
    }

    /// The account's balance on a day, which need not follow from the rows.
    struct LedgerBalance {
        let date: String
        let amount: String
    }

    var origin = StatementOrigin.csv
    var rows: [Row] = []
    var skipped: [SkippedLine] = []
    var ambiguities: [Ambiguity] = []
    /// The answers to try if the rows do not add up.
    var otherReadings: [StatementAnswer] = []
    var warnings: [ImportWarning] = []
    /// The currency that the file names for all its rows, or empty text.
    var currency = ""
    var signs = SignEvidence.unconfirmed
    /// The mark that the format prescribes, for a file whose amounts prove neither.
    var usualDecimalMark: DecimalMark?
    /// The balance before the rows, as a summary line gives it.
    var openingBalance = ""
    /// The balance after the rows, as a summary line gives it.
    var closingBalance = ""
    var ledgerBalance: LedgerBalance?
    /// The dates of other accounts' rows, which still show whether the day or the month is first.
    var otherAccountsDates: Set<String> = []
    /// The dates above the table, such as those of its period, which may show the same.
    var preambleDates: [String] = []
    /// The lines with an amount and no date. They are unreadable, unless they are sums.
    var undatedRows: [Row] = []
    /// The answers that fit nothing in the file.
    var unusedAnswers: [StatementAnswer] = []
    var columns = ColumnReading()
    /// The characters that earlier releases read in the place of this file's own.
    var misreadings: [[Unicode.Scalar: Unicode.Scalar]] = []

    mutating func skip(line: Int, as reason: SkippedLine.Reason) {
        skipped.append(SkippedLine(line: line, reason: reason))
    }
}
