/// What every format is first read into: the rows as text, before dates and amounts are given a meaning.
struct WrittenStatement {
    struct Row {
        var line: Int
        var date = ""
        /// An amount with its own sign. The four amounts add up.
        var signed = ""
        var paidOut = ""
        var paidIn = ""
        var fee = ""
        var balance = ""
        var currency = ""
        var payee = ""
        var note = ""
        var category = ""
        var bankID = ""
        var splits: [(category: String, amount: String)] = []
        var status = Transaction.Status.cleared
        /// Left out, the payee's.
        var fingerprint: Fingerprint?
    }

    var origin = StatementOrigin.csv
    var rows: [Row] = []
    var skipped: [SkippedLine] = []
    var doubts: [[StatementAnswer]] = []
    /// What the file as a whole says its currency is.
    var currency = ""
    var signs = BankStatement.Signs.bare
    /// What the format prescribes, for a file whose amounts prove nothing.
    var usualMark: StatementAnswer.DecimalMark?
    /// The balances before and after all rows, as summary lines give them.
    var opening = ""
    var closing = ""
    /// The account's balance on a day, which need not follow from these rows.
    var ledger: (date: String, amount: String)?
    /// The dates of other accounts' rows, which still show the file's order.
    var otherDates: Set<String> = []

    mutating func skip(_ line: Int, _ reason: SkippedLine.Reason) {
        skipped.append(SkippedLine(line: line, reason: reason))
    }

    /// Keeps one account's rows. `owners` has the account of each row.
    mutating func keepOneAccount(
        owners: [String],
        among known: [String],
        chosen: String?,
        offersAll: Bool = false
    )
        throws
    {
        guard chosen != StatementAnswer.everyAccount, let first = known.first else { return }
        let kept =
            known.first { $0 == chosen } ?? known.first { $0.lowercased() == chosen?.lowercased() }
        if let chosen, kept == nil {
            throw AccountsError.statement(.unknownSourceAccount(chosen, known: known))
        }
        guard known.count > 1 else { return }
        let choices = known + (offersAll ? [StatementAnswer.everyAccount] : [])
        if kept == nil { doubts.insert(choices.map(StatementAnswer.sourceAccount), at: 0) }
        for (row, owner) in zip(rows, owners) where owner != kept ?? first {
            skip(row.line, .otherAccount)
            otherDates.insert(row.date)
        }
        rows = zip(rows, owners).filter { $1 == kept ?? first }.map(\.0)
    }
}
