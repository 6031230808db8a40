/// How well a column of balances follows from the amounts, in the best of the ways that banks write it.
struct RunningBalance {
    struct Step {
        let line: Int
        let amount: Int
        let balance: Int?
    }

    private(set) var agreements = 0
    /// The lines whose balance does not follow.
    private(set) var breaks: [Int] = []
    /// The line after the last balance, if every row up to there has one.
    private(set) var firstUnbooked: Int?
    private(set) var isNewestFirst = false
    /// Whether the balance falls with a positive amount, as a debt that is written positive does.
    private(set) var isContrary = false

    /// Whether the columns are shown to be an amount and its balance.
    var holds: Bool { agreements > breaks.count }

    init(_ steps: [Step]) {
        self.init(steps, isNewestFirst: false, isContrary: false)
        for (isNewestFirst, isContrary) in [(true, false), (false, true), (true, true)]
        where !breaks.isEmpty {
            let other = RunningBalance(steps, isNewestFirst: isNewestFirst, isContrary: isContrary)
            if other.agreements > agreements { self = other }
        }
    }

    private init(_ steps: [Step], isNewestFirst: Bool, isContrary: Bool) {
        (self.isNewestFirst, self.isContrary) = (isNewestFirst, isContrary)
        var (expected, hasGap) = (Int?.none, false)
        for step in isNewestFirst ? steps.reversed() : steps {
            expected = expected.map { $0 &+ (isContrary ? -step.amount : step.amount) }
            guard let balance = step.balance else {
                if !hasGap { firstUnbooked = firstUnbooked ?? step.line }
                continue
            }
            if firstUnbooked.take() != nil { hasGap = true }
            if balance == expected {
                agreements += 1
            } else if expected != nil {
                breaks.append(step.line)
            }
            expected = balance
        }
    }
}
