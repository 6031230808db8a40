/// How well a column of balances follows from the amounts.
///
///     Amount  Balance
///      -1.00     9.00
///      -2.00     7.00   agrees
///      -3.00     5.00   breaks
///
/// Banks list rows oldest or newest first, and some write a card's debt as positive. All four
/// ways are tried, and the one with the most agreements is kept.
struct RunningBalance {
    /// One row of the file, in minor units.
    struct Entry {
        let line: Int
        var amount: Int
        var balance: Int?
    }

    let isNewestFirst: Bool
    /// Whether a positive amount lowers the balance, as it does a debt that is written positive.
    let movesAgainstAmounts: Bool
    private(set) var agreementCount = 0
    /// The lines whose balance does not follow.
    private(set) var brokenLines: [Int] = []
    /// The first of the newest rows that have no balance, if all older rows have one.
    private(set) var firstLineWithoutBalance: Int?

    /// Whether the two columns are shown to be an amount and its balance.
    var holds: Bool { agreementCount > brokenLines.count }

    /// Whether every balance follows from the amounts as they are signed.
    var holdsExactly: Bool { holds && brokenLines.isEmpty && !movesAgainstAmounts }

    init(_ entries: [Entry]) {
        self.init(entries, isNewestFirst: false, movesAgainstAmounts: false)
        keepIfBetter(entries, isNewestFirst: true, movesAgainstAmounts: false)
        keepIfBetter(entries, isNewestFirst: false, movesAgainstAmounts: true)
        keepIfBetter(entries, isNewestFirst: true, movesAgainstAmounts: true)
    }

    private init(_ entries: [Entry], isNewestFirst: Bool, movesAgainstAmounts: Bool) {
        self.isNewestFirst = isNewestFirst
        self.movesAgainstAmounts = movesAgainstAmounts
        follow(isNewestFirst ? entries.reversed() : entries)
    }

    private mutating func keepIfBetter(
        _ entries: [Entry],
        isNewestFirst: Bool,
        movesAgainstAmounts: Bool
    ) {
        guard !brokenLines.isEmpty else { return }

        let other = RunningBalance(
            entries,
            isNewestFirst: isNewestFirst,
            movesAgainstAmounts: movesAgainstAmounts
        )
        if other.agreementCount > agreementCount {
            self = other
        }
    }

    private mutating func follow(_ oldestFirst: [Entry]) {
        var expected: Int?
        // Some banks give a balance only once a day. A missing one then says nothing.
        var hasGaps = false

        for entry in oldestFirst {
            let change = movesAgainstAmounts ? -entry.amount : entry.amount
            // The sum wraps around rather than traps, because a file may hold any numbers.
            expected = expected.map { $0 &+ change }

            guard let balance = entry.balance else {
                if !hasGaps, firstLineWithoutBalance == nil {
                    firstLineWithoutBalance = entry.line
                }
                continue
            }
            if firstLineWithoutBalance != nil {
                firstLineWithoutBalance = nil
                hasGaps = true
            }
            if balance == expected {
                agreementCount += 1
            } else if expected != nil {
                brokenLines.append(entry.line)
            }
            expected = balance
        }
    }
}

extension [RunningBalance.Entry] {
    /// It wraps around rather than traps, because a file may hold any numbers.
    var sum: Int { reduce(0) { sum, entry in sum &+ entry.amount } }
}
