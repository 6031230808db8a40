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

    /// The places of the first and the last row, if one of them is the sum of all the others.
    /// That is a total or a closing balance, and only the user can say which.
    ///
    ///     Alku,   50.00
    ///     Bakery, -4.00
    ///     Bus,    -1.00
    ///     Loppu,  45.00
    var suspectEnds: [Int] {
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
