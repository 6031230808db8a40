import CoreDomain

/// Finds what earlier statements said about the days of a new one.
struct EarlierRowFinder {
    let transactions: any TransactionStore
    let importedRows: any ImportedRowStore

    /// The rows that a statement may repeat: one for each transaction, in that origin's own words if it has told it.
    func earlierRows(
        of account: Account,
        near days: ClosedRange<CalendarDay>,
        for origin: StatementOrigin
    ) throws
        -> [ImportedRow]
    {
        // Two tellings of one transaction can be some days apart.
        var rows = try importedRows.rows(of: account, in: days.widened(by: MergePlan.nearDays))
        if rows.contains(where: { $0.origin != origin }) {
            var told = Set(rows.lazy.filter { $0.origin == origin }.map(\.transactionID))
            rows = rows.filter { $0.origin == origin || told.insert($0.transactionID).inserted }
        }
        guard origin == .export else { return rows }
        let present = try importedRows.entries(of: account, in: days, imported: true).map {
            ImportedRow(
                transactionID: $0.id,
                origin: origin,
                date: $0.date,
                amount: $0.amount,
                fingerprint: $0.fingerprint
            )
        }
        var edited = Matching(present, rows)
        edited.pair(\.wording, \.wording)
        return rows + edited.unpaired
    }

    /// Throws the question, if any of the rows that are still unpaired is a lookalike.
    func askAboutLookalikes(
        in seen: Matching<BankStatement.Row, ImportedRow>,
        from origin: StatementOrigin,
        _ account: Account
    ) throws {
        var rest = Matching(seen.unpaired, seen.unclaimed)
        rest.pairLookalikes(from: origin)
        let lookalikes = try rest.pairs.map {
            Lookalike(
                earlier: try transactions.find($0.right.transactionID),
                incoming: $0.left.transaction(in: account)
            )
        }
        guard lookalikes.isEmpty else {
            throw AccountsError.statement(.question(StatementQuestion(lookalikes)))
        }
    }
}

extension Matching<BankStatement.Row, ImportedRow> {
    mutating func pairLookalikes(from origin: StatementOrigin) {
        pairMost(within: MergePlan.nearDays) {
            $0.origin == origin ? nil : MatchKey($0.date, $0.amount)
        }
    }
}

extension ClosedRange<CalendarDay> {
    func widened(by days: Int) -> Self {
        lowerBound.adding(days: -days)...upperBound.adding(days: days)
    }
}
