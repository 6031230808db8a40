/// Finds the reading of the amounts that a running balance follows.
///
/// Each reading is tried with each column that may be its balance, without a fee and with one.
///
///      Amount  Other  Last
///      -23.50   0.00  176.50
///     -100.00   2.00   74.50   "Last" is the balance, and "Other" is a fee on top of the amount
struct BalanceProver {
    /// Every combination is tried, so each part is limited to the likeliest. A file that none of
    /// these explains gets a question.
    private static let mostTriedReadings = 12
    private static let mostTriedBalances = 6
    private static let mostTriedFees = 2

    private let sample: CSVSample
    private let currency: Currency
    /// The columns that have no role yet and may hold amounts.
    private let numberColumns: [CSVColumn]
    private let trial: BalanceTrial

    init(sample: CSVSample, currency: Currency, numberColumns: [CSVColumn]) {
        self.sample = sample
        self.currency = currency
        self.numberColumns = numberColumns
        trial = BalanceTrial(sample: sample, currency: currency)
    }

    /// The reading that a balance follows best, with that balance and any fee that it counts.
    func provenReading(among readings: [ColumnRoles]) -> ColumnRoles? {
        let combinations = readings.prefix(Self.mostTriedReadings).flatMap(addingBalancesAndFees)
        return bestFollowed(of: combinations) ?? combinations.first(where: isFollowedInSize)
    }

    /// Whether the reading's balance follows from every row.
    func bearsOut(_ roles: ColumnRoles) -> Bool {
        trial.bearsOut(roles)
    }

    /// Whether the balance follows more rows of one reading than of the other.
    func prefers(_ roles: ColumnRoles, to other: ColumnRoles) -> Bool {
        trial.runningBalance(reading: roles).agreementCount
            > trial.runningBalance(reading: other).agreementCount
    }

    private func bestFollowed(of combinations: [ColumnRoles]) -> ColumnRoles? {
        var best: ColumnRoles?
        var bestScore = 0
        for roles in combinations {
            let balance = trial.runningBalance(reading: roles)
            // Agreements decide, and a balance that moves with the amounts breaks a tie.
            let score = balance.agreementCount * 2 + (balance.movesAgainstAmounts ? 0 : 1)
            if balance.holds, score > bestScore {
                best = roles
                bestScore = score
            }
        }
        return best
    }

    /// Whether the amounts have no signs, but are as large as the steps of the balance.
    private func isFollowedInSize(_ roles: ColumnRoles) -> Bool {
        sample.column(at: roles[.amount])?.hasNegatives == false
            && trial.signs(reading: roles.setting(.direction, to: nil)) != nil
    }

    private func addingBalancesAndFees(to roles: ColumnRoles) -> [ColumnRoles] {
        possibleBalances(for: roles).flatMap { balance in
            let withBalance = roles.setting(.balance, to: balance)
            let withFees = possibleFees(for: withBalance).map { withBalance.setting(.fee, to: $0) }
            return [withBalance] + withFees
        }
    }

    private func possibleBalances(for roles: ColumnRoles) -> [Int] {
        if let balance = roles[.balance] {
            return [balance]
        }
        let filled = numberColumns.filter { column in
            column.isMostlyFilled && column.index != headedFee?.index && !column.isConstantNumber
        }
        // A balance stands near the end of a row.
        let lastFilled = filled.suffix(Self.mostTriedBalances)
        return lastFilled.filter { !roles.uses($0) }.map(\.index)
    }

    private func possibleFees(for roles: ColumnRoles) -> [Int] {
        guard roles[.fee] == nil else { return [] }

        let finder = UnexplainedAmountFinder(sample: sample, currency: currency, roles: roles)
        let fees = [headedFee].compactMap(\.self) + finder.possibleFees()
        return fees.prefix(Self.mostTriedFees).map(\.index)
    }

    private var headedFee: CSVColumn? {
        numberColumns.first { $0.heading.names(.fee) }
    }
}
