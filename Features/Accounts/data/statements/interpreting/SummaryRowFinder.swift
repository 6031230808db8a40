/// Finds the rows at the ends of a statement that only add up the others.
///
///     2026-03-01,               50.00   the opening balance
///     2026-03-02, Bakery,       -4.00
///     2026-03-03, Wages,         9.00
///     2026-03-31, Total debits, -4.00   a sum
///     2026-03-31,               55.00   the closing balance
///
/// A shop may be called Total, so a row is a summary only if its amount is such a sum.
struct SummaryRowFinder {
    /// Banks end a statement with at most: money out, money in, net and closing balance.
    private static let mostSummaryRows = 4
    /// Three different sums in a row are no coincidence, so they may have names in any language.
    private static let sumsThatNeedNoLabel = 3
    /// The sum of one transaction looks the same as a second, equal purchase.
    private static let fewestTransactions = 2

    let rows: [BankStatement.Row]
    /// How many rows at the end lack the balance that the others have. They need no label.
    let lastRowsWithoutBalance: Int

    /// The rows that are real transactions, or `nil` if all are.
    func rangeOfTransactions() -> Range<Int>? {
        let lastRows = rows.suffix(Self.mostSummaryRows).reversed()
        let labelledCount = max(
            lastRows.prefix(while: hasSummaryLabel).count,
            min(lastRowsWithoutBalance, Self.mostSummaryRows)
        )

        for summaryCount in possibleSummaryCounts(labelledCount: labelledCount) {
            let end = rows.count - summaryCount
            let starts = possibleStarts(
                summaryCount: summaryCount,
                areLabelled: summaryCount <= labelledCount
            )
            for start in starts where end - start >= Self.fewestTransactions {
                if otherRowsAddUp(start..<end) {
                    return start..<end
                }
            }
        }
        return nil
    }

    private func hasSummaryLabel(_ row: BankStatement.Row) -> Bool {
        row.payee.isEmpty || Vocabulary.total.match(row.payee)
    }

    /// How many rows at the end may be summaries, the largest number first.
    private func possibleSummaryCounts(labelledCount: Int) -> [Int] {
        let counts = Array(stride(from: labelledCount, to: 0, by: -1))
        let sumCount = Self.sumsThatNeedNoLabel
        let lastAmounts = Set(rows.suffix(sumCount).map(\.amount))
        let mayEndInSums = rows.count >= 2 * sumCount && lastAmounts.count == sumCount
        return mayEndInSums && labelledCount < sumCount ? [sumCount] + counts : counts
    }

    /// Where the transactions may start, the likelier place first: at 1 if the first row is an
    /// opening balance, and otherwise at 0.
    private func possibleStarts(summaryCount: Int, areLabelled: Bool) -> [Int] {
        guard let first = rows.first else { return [] }

        // A nameless first row is likely a balance when only the summaries are nameless too.
        if first.payee.isEmpty, rows.count(where: \.payee.isEmpty) == summaryCount + 1 {
            return [1, 0]
        }
        return hasSummaryLabel(first) || !areLabelled ? [0, 1] : [0]
    }

    /// Whether each row after the transactions is one of their sums. A row before them counts as
    /// the opening balance only if a closing balance follows from it.
    private func otherRowsAddUp(_ transactions: Range<Int>) -> Bool {
        // The sums wrap around rather than trap, because a file may hold any numbers.
        var moneyOut = 0
        var net = 0
        for row in rows[transactions] {
            moneyOut &+= min(row.amount, 0)
            net &+= row.amount
        }
        let hasOpeningBalance = transactions.lowerBound > 0
        let moneyIn = net &- moneyOut
        let closingBalance = hasOpeningBalance ? net &+ rows[0].amount : net

        let sums = [moneyOut, moneyIn, net, closingBalance]
        let lastAmounts = rows[transactions.upperBound...].map(\.amount)
        guard lastAmounts.allSatisfy(sums.contains) else { return false }
        return !hasOpeningBalance || lastAmounts.contains(closingBalance)
    }
}
