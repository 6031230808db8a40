/// What a file's balances and payees show about how it was read.
extension BankStatement {
    /// A bank writes all its rows one way, so this many show how it writes signs.
    private static let rowsThatShowSigns = 1000
    /// A card has at least this many purchases for each payment or refund.
    private static let purchasesPerCardCredit = 3
    /// Money in from this many payees, and none out, is more likely purchases without signs.
    private static let fewestPayeesThatLackSigns = 3
    /// A file has one encoding, so this many payees show whether it was read rightly.
    private static let rowsThatShowEncoding = 100
    /// Text in an encoding that is not read, such as Shift JIS, comes out full of these.
    private static let signsOfGarbling = "ƒ‚„†‡ˆ‰\u{FFFD}"

    /// The dates show the order. Where all rows are of one day, the balances do.
    mutating func putOldestFirst(by runningBalance: RunningBalance) {
        guard let first = rows.first?.date, let last = rows.last?.date else { return }

        let isNewestFirst = first == last ? runningBalance.isNewestFirst : last < first
        if isNewestFirst {
            rows.reverse()
        }
    }

    /// Call it while the rows are still in the file's order.
    mutating func weighSigns(by runningBalance: RunningBalance, isNewestFirst: Bool?) {
        guard runningBalance.holds else { return }

        if let line = runningBalance.firstLineWithoutBalance {
            warnings.append(.mayBePending(line: line))
        }
        // A balance from before each row adds up as if the order and the signs were both reversed.
        let isBalanceBeforeRow = isNewestFirst == !runningBalance.isNewestFirst
        if runningBalance.movesAgainstAmounts, !isBalanceBeforeRow, signs != .stated {
            signs = .doubtful
        } else if signs == .doubtful {
            signs = .unconfirmed
        }
    }

    /// Warns unless the rows add up to the closing balance less the opening one. Only sizes are
    /// compared, because a debt that is written positive moves the other way.
    mutating func check(againstBalanceChange change: Money) {
        // The sums wrap around rather than trap, because a file may hold any numbers.
        let sum = rows.reduce(0) { sum, row in sum &+ row.amount }
        if sum != 0, change.minorUnits == 0 &- sum, signs != .stated {
            signs = .doubtful
        }
        guard sum.magnitude != change.minorUnits.magnitude else { return }

        let gap = min((change.minorUnits &- sum).magnitude, UInt(Money.limit))
        warnings.append(.closingBalanceDiffers(by: Money(Int(gap), change.currency)))
    }

    /// A payment or a refund to a card is money in, so its sign shows how the file is written.
    ///
    ///     Bakery,               4.20
    ///     PAYMENT THANK YOU, -500.00   the signs are reversed
    mutating func weighSignsByPayees(hasRunningBalance: Bool) {
        guard signs == .unconfirmed || signs == .unconfirmedOnCard else { return }

        let sample = rows.prefix(Self.rowsThatShowSigns)
        let negativePayees = sample.filter { $0.amount < 0 }.map(\.payee)
        let positivePayees = sample.filter { $0.amount > 0 }.map(\.payee)

        if negativePayees.contains(where: Vocabulary.cardThanks.match) {
            signs = .negativeCardPayment
        } else if positivePayees.allSatisfy(Vocabulary.cardCredit.match) {
            signs = .plausible
        } else if !hasRunningBalance,
            negativePayees.isEmpty,
            Set(positivePayees).count >= Self.fewestPayeesThatLackSigns
        {
            signs = .unconfirmedOnCard
        } else if !hasRunningBalance,
            !negativePayees.isEmpty,
            positivePayees.count >= Self.purchasesPerCardCredit * negativePayees.count,
            negativePayees.allSatisfy(Vocabulary.cardCredit.match)
                || Self.largestIsNegative(in: sample)
        {
            signs = .unconfirmedOnCard
        }
    }

    /// A payment to a card covers many purchases, so it is the largest row in any language.
    private static func largestIsNegative(in rows: ArraySlice<Row>) -> Bool {
        let largest = rows.max { first, second in abs(first.amount) < abs(second.amount) }
        return largest?.amount.signum() == -1
    }

    /// Warns when most payees look like `ƒZƒuƒ“`.
    mutating func checkForGarbledPayees() {
        let sample = rows.prefix(Self.rowsThatShowEncoding)
        let garbledCount = sample.count { row in
            row.payee.count(where: Self.signsOfGarbling.contains) > 1
        }
        if garbledCount * 2 > sample.count {
            warnings.append(.garbled)
        }
    }
}
