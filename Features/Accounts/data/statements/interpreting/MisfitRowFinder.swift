/// Finds the rows without which a file would add up. They may be totals, or may not have posted.
///
///     Bakery    -1.00   9.00
///     Bus       -2.00   7.00
///     Kokku     -3.00   7.00   breaks the running balance
struct MisfitRowFinder {
    let read: ReadRows
    let balance: RunningBalance
    /// The closing balance less the opening one, if the file gives both.
    let statedChange: Int?

    /// Each group has the places of rows that could be left out together.
    func groups() -> [[Int]] {
        let all = [rowsThatBreakRunningBalance(), rowsWithoutBalance()] + rowsAsLargeAsTheGap()
        return all.filter { places in
            let names = Set(places.map { read.rows[$0].payee })
            return (1...WordMeanings.mostWordsInQuestion).contains(names.count)
                && !names.contains("")
        }
    }

    /// Without a single row that agrees, nothing shows the rest to be better.
    private func rowsThatBreakRunningBalance() -> [Int] {
        guard balance.agreementCount > 0, !balance.brokenLines.isEmpty else { return [] }

        let lines = Set(balance.brokenLines)
        return read.entries.indices.filter { lines.contains(read.entries[$0].line) }
    }

    private func rowsWithoutBalance() -> [Int] {
        guard !balance.brokenLines.isEmpty else { return [] }
        return read.entries.indices.filter { read.entries[$0].balance == nil }
    }

    /// The closing balance goes the other way where a debt is written positive.
    private func rowsAsLargeAsTheGap() -> [[Int]] {
        guard let statedChange else { return [] }

        let sum = read.entries.sum
        guard sum.magnitude != statedChange.magnitude else { return [] }

        let places = read.entries.indices.filter { place in
            (sum &- read.entries[place].amount).magnitude == statedChange.magnitude
        }
        return places.prefix(WordMeanings.mostWordsInQuestion).map { [$0] }
    }
}
