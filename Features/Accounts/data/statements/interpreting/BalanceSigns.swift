/// The directions that a running balance gives to amounts which have no signs.
///
///     Amount  Balance
///       5.00    95.00   the oldest row, which no step of the balance shows
///       9.00   104.00   money in
///       1.00   103.00   money out
struct BalanceSigns {
    /// The direction of each line but the oldest.
    private(set) var directionsByLine: [Int: Direction] = [:]

    var hasBothDirections: Bool { Set(directionsByLine.values).count > 1 }

    /// Fails unless every step of the balance is as large as its row's amount. Pass `nil` as the
    /// order if the dates do not show it.
    init?(_ entries: [RunningBalance.Entry], isNewestFirst: Bool?) {
        guard entries.count > 1, entries.allSatisfy({ $0.amount >= 0 }) else { return nil }

        let orders = isNewestFirst.map { [$0] } ?? [false, true]
        let readings = orders.compactMap { isReversed in
            Self.directions(of: isReversed ? entries.reversed() : entries)
        }
        guard readings.count == 1 else { return nil }
        directionsByLine = readings[0]
    }

    private static func directions(of oldestFirst: [RunningBalance.Entry]) -> [Int: Direction]? {
        var directions: [Int: Direction] = [:]
        for (older, entry) in zip(oldestFirst, oldestFirst.dropFirst()) {
            guard let before = older.balance, let after = entry.balance,
                (after &- before).magnitude == entry.amount.magnitude
            else { return nil }

            directions[entry.line] = after < before ? .moneyOut : .moneyIn
        }
        return directions
    }
}
