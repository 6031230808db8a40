/// What a file's rows show about each other. Sums wrap, since a file may hold anything.
extension BankStatement {
    /// Dated rows at the end are no transactions if they name no payee, or a total, and are sums of the other rows.
    /// Such a row at the start is then the opening balance that they count from. Three different sums need no name.
    mutating func dropTotals(_ steps: inout [RunningBalance.Step]) {
        func isLabel(_ row: Row) -> Bool {
            row.payee.isEmpty || Vocabulary.total.match(.init(row.payee))
        }
        let most = rows.suffix(4).reversed().prefix(while: isLabel).count
        let areThree = rows.count > 5 && Set(rows.suffix(3).map(\.amount)).count == 3
        for tail in stride(from: max(most, 3), to: 0, by: -1)
        where tail <= most || tail == 3 && areThree {
            // A nameless first row may be a real one, unless only it and the last rows lack a payee.
            let isFramed = rows[0].payee.isEmpty && rows.count(where: \.payee.isEmpty) == tail + 1
            for head in isFramed ? [1, 0] : isLabel(rows[0]) || tail > most ? [0, 1] : [0]
            where rows.count - head - tail > 1 {
                let body = head..<rows.count - tail
                let out = rows[body].reduce(0) { $0 &+ min($1.amount, 0) }
                let net = rows[body].reduce(0) { $0 &+ $1.amount }
                let sums = [out, net &- out, net, net &+ (head == 0 ? 0 : rows[0].amount)]
                let last = rows.suffix(tail).map(\.amount)
                guard last.allSatisfy(sums.contains), head == 0 || last.contains(sums[3]) else {
                    continue
                }
                skipped += (steps.prefix(head) + steps.suffix(tail)).map {
                    SkippedLine(line: $0.line, reason: .summary)
                }
                (rows, steps) = (Array(rows[body]), Array(steps[body]))
                return
            }
        }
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
        if running.holds, let line = running.firstUnbooked {
            warnings.append(.mayBePending(line: line))
        }
    }

    /// `movement` is the closing balance less the opening one. A debt that is written positive moves the other way.
    mutating func check(movement: Money) {
        let sum = rows.reduce(0) { $0 &+ $1.amount }
        guard sum.magnitude != movement.minorUnits.magnitude else { return }
        let gap = min((movement.minorUnits &- sum).magnitude, UInt(Money.limit))
        warnings.append(.closingBalanceDiffers(by: Money(Int(gap), movement.currency)))
    }

    /// A payment or refund to a card is money in, so its sign shows which way the file is written.
    mutating func weighSignsByPayees(hasBalance: Bool) {
        guard signs == .bare || signs == .bareOnCard else { return }
        let (out, into) = (
            rows.prefix(1000).filter { $0.amount < 0 }, rows.prefix(1000).filter { $0.amount > 0 }
        )
        func isCredit(_ row: Row) -> Bool { Vocabulary.cardCredit.match(.init(row.payee)) }
        if out.contains(where: { Vocabulary.cardThanks.match(.init($0.payee)) }) {
            signs = .thanksForMoneyOut
        } else if into.allSatisfy(isCredit) {
            signs = .plausible
        } else if !hasBalance, !out.isEmpty, into.count >= 3 * out.count, out.allSatisfy(isCredit) {
            signs = .bareOnCard
        }
    }

    /// Text in an encoding that is not read comes out full of these signs.
    mutating func checkLetters() {
        let garbled = rows.prefix(100).count {
            $0.payee.count(where: "ƒ‚„†‡ˆ‰\u{FFFD}".contains) > 1
        }
        if garbled * 2 > min(rows.count, 100) { warnings.append(.garbled) }
    }
}
