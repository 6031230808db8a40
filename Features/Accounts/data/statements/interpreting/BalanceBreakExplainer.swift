import CoreDomain

/// Looks for a harmless reason why a running balance does not follow from row to row.
struct BalanceBreakExplainer {
    let read: ReadRows

    /// Whether the balance follows from day to day. Some banks shuffle a day's rows, and some
    /// give each row the balance at the end of its day.
    ///
    ///     March 1   -1.00   9.00
    ///     March 2   -2.00   4.00
    ///     March 2   -3.00   4.00
    var holdsByDay: Bool {
        var entriesByDay: [CalendarDay: [RunningBalance.Entry]] = [:]
        for (row, entry) in zip(read.rows, read.entries) {
            entriesByDay[row.date, default: []].append(entry)
        }
        let days = entriesByDay.sorted { first, second in first.key < second.key }.map(\.value)
        guard let firstDay = days.first else { return false }

        var possibleEnds = Self.possibleEnds(ofFirstDay: firstDay, hasLaterDays: days.count > 1)
        for day in days.dropFirst() {
            let sum = day.sum
            let balances = day.compactMap(\.balance)
            possibleEnds = Set(possibleEnds.map { $0 &+ sum })
            if !balances.isEmpty {
                possibleEnds.formIntersection(balances)
            }
        }
        return !possibleEnds.isEmpty
    }

    /// The lines that leave the balance as it was, if it follows exactly without them.
    ///
    ///     Bakery      -1.00   9.00
    ///     Hotel hold  -5.00   9.00   moved no money
    ///     Bus         -2.00   7.00
    var linesThatMoveNothing: [Int] {
        let oldestFirst = read.isNewestFirst == true ? read.entries.reversed() : read.entries
        var lines: Set<Int> = []
        for (older, entry) in zip(oldestFirst, oldestFirst.dropFirst()) {
            if entry.amount != 0, entry.balance != nil, entry.balance == older.balance {
                lines.insert(entry.line)
            }
        }
        let rest = RunningBalance(oldestFirst.filter { !lines.contains($0.line) })
        // The newest row has no later balance to bear it out, and its own may just be stale.
        let includesNewest = oldestFirst.last.map { lines.contains($0.line) } ?? false
        let isProven = rest.brokenLines.isEmpty && rest.agreementCount >= lines.count
        return isProven && !includesNewest ? Array(lines) : []
    }

    private static func possibleEnds(
        ofFirstDay entries: [RunningBalance.Entry],
        hasLaterDays: Bool
    ) -> Set<Int> {
        let balances = Set(entries.compactMap(\.balance))
        if balances.count == 1, hasLaterDays {
            return balances
        }
        let sum = entries.sum
        let starts = entries.compactMap { entry in entry.balance.map { $0 &- entry.amount } }
        return balances.intersection(starts.map { $0 &+ sum })
    }
}
