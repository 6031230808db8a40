/// What a file's rows show about each other. Sums wrap, since a file may hold anything.
extension BankStatement {
    /// A dated last row that is called a total, and is the sum of the others, is no transaction.
    mutating func dropTotal(_ steps: inout [RunningBalance.Step]) {
        guard rows.count > 2, let last = rows.last, Vocabulary.total.match(.init(last.payee)),
            rows.dropLast().reduce(0, { $0 &+ $1.amount }) == last.amount
        else { return }
        rows.removeLast()
        skipped.append(SkippedLine(line: steps.removeLast().line, reason: .summary))
    }

    /// Also puts the rows oldest first.
    mutating func check(against running: RunningBalance) {
        guard let first = rows.first?.date, let last = rows.last?.date else { return }
        if first == last ? running.isNewestFirst : last < first { rows.reverse() }
        if running.holds, signs != .stated {
            signs = running.isContrary ? .doubtful : signs == .doubtful ? .bare : signs
        }
        if let line = running.breaks.min() {
            warnings.append(.runningBalanceBreaks(count: running.breaks.count, firstLine: line))
        }
    }

    /// `movement` is the closing balance less the opening one. A debt that is written positive moves the other way.
    mutating func check(movement: Money) {
        let sum = rows.reduce(0) { $0 &+ $1.amount }
        guard sum.magnitude != movement.minorUnits.magnitude else { return }
        let gap = min((movement.minorUnits &- sum).magnitude, UInt(Money.limit))
        warnings.append(.closingBalanceDiffers(by: Money(Int(gap), movement.currency)))
    }

    /// A payment to a card is money in, so its sign shows which way the file is written.
    mutating func weighSignsByPayees() {
        guard signs == .bare || signs == .bareOnCard else { return }
        let sample = rows.prefix(1000)
        if sample.contains(where: { $0.amount < 0 && Vocabulary.cardThanks.match(.init($0.payee)) }) {
            signs = .bareOnCard
        } else if sample.allSatisfy({ $0.amount <= 0 || Vocabulary.cardCredit.match(.init($0.payee)) }) {
            signs = .plausible
        }
    }
}
