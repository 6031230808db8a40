/// Finds the rows at either end of a statement that look like balances, whatever they are called.
struct EndRowFinder {
    /// With fewer rows, one is often the sum of the others by chance.
    private static let fewestRows = 4

    let read: ReadRows

    /// The oldest line, if it has as its amount the balance that the other rows start from.
    ///
    ///     Amount  Balance
    ///      50.00             the opening balance
    ///      -1.00    49.00
    var lineOfOpeningBalance: Int? {
        let oldestFirst = read.isNewestFirst == true ? read.entries.reversed() : read.entries
        guard let oldest = oldestFirst.first, oldest.balance == nil,
            let next = oldestFirst.dropFirst().first,
            next.balance == oldest.amount &+ next.amount,
            oldestFirst.dropFirst().allSatisfy({ $0.balance != nil })
        else { return nil }
        return oldest.line
    }

    /// The newest line, if it has as its amount the balance that the other rows end with.
    ///
    ///     Amount  Balance
    ///      -1.00    49.00
    ///      49.00    49.00   the closing balance, which may also leave its last cell empty
    var lineOfClosingBalance: Int? {
        let entries = read.entries
        guard entries.count > 1 else { return nil }

        let isNewestFirst = read.isNewestFirst == true
        let newest = entries[isNewestFirst ? 0 : entries.count - 1]
        let before = entries[isNewestFirst ? 1 : entries.count - 2]
        guard newest.amount != 0,
            newest.amount == before.balance,
            newest.balance == nil || newest.balance == before.balance
        else { return nil }
        return newest.line
    }

    /// The places of the rows at the ends that only the user can tell from transactions.
    var suspectEnds: [Int] {
        let withSum = endsWithSum
        return withSum.isEmpty ? BalanceRowProfile(read: read).suspectEnds : withSum
    }

    /// The places of the first and the last row, if one of them is the sum of all the others.
    /// That is a total or a closing balance, and only the user can say which.
    ///
    ///     Alku,   50.00
    ///     Bakery, -4.00
    ///     Bus,    -1.00
    ///     Loppu,  45.00
    private var endsWithSum: [Int] {
        let entries = read.entries
        guard entries.count >= Self.fewestRows, entries.allSatisfy({ $0.balance == nil }) else {
            return []
        }
        let ends = [0, entries.count - 1]
        let sum = entries.sum
        let hasSum = ends.contains { entries[$0].amount &* 2 == sum }
        return hasSum && sum != 0 ? ends : []
    }
}
