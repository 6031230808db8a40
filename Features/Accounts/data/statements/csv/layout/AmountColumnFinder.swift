/// Finds the columns that hold the amounts: by their headings, then by the running balance, and
/// then by their signs.
///
/// A reading is one way to give out the roles. When several fit equally well, the user is asked.
struct AmountColumnFinder {
    /// A question offers the likeliest readings, and says how to name any other.
    private static let mostOfferedReadings = 6
    /// Each reading is tried against each balance, so both are limited to the likeliest.
    /// A file that none of these explains gets a question.
    private static let mostTriedReadings = 12
    private static let mostTriedBalances = 6

    private let sample: CSVSample
    private let currency: Currency
    private let settled: ColumnRoles
    /// The columns that have no role yet and may hold amounts.
    private let numberColumns: [CSVColumn]
    private let trial: BalanceTrial

    init(sample: CSVSample, currency: Currency, settled: ColumnRoles) {
        self.sample = sample
        self.currency = currency
        self.settled = settled
        numberColumns = sample.columns(freeOf: settled).filter { column in
            column.mayHoldAmounts && !column.holdsDates
        }
        trial = BalanceTrial(sample: sample, currency: currency)
    }

    /// The settled roles with the amounts added, once for each reading that fits best.
    func readings() -> [ColumnRoles] {
        let named = namedReadings()
        let unnamed = UnnamedAmountColumns(columns: numberColumns, settled: settled)
        let found = named.isEmpty ? unnamed.readings() : named
        let candidates = withoutRepeats(found.map(inOwnCurrency)).map(addingDirection)

        if let proven = readingProvenByBalance(among: candidates)
            ?? readingProvenInSize(among: candidates)
        {
            return consideringFee(proven)
        }
        // In `Shop,-4.20,95.80` the amount comes before its balance, and only it is negative.
        let signed = candidates.filter { sample.column(at: $0[.amount])?.hasNegatives == true }
        if named.isEmpty, signed.count == 1, signed.first == candidates.first {
            return signed
        }
        if candidates.count == 1 {
            return consideringFee(candidates[0])
        }
        return Array(candidates.prefix(Self.mostOfferedReadings))
    }

    /// The columns of fees that may come on top of the reading's amount.
    func possibleFees(for roles: ColumnRoles) -> [CSVColumn] {
        let isNet = sample.column(at: roles[.amount])?.heading.namesNetAmount == true
        guard roles[.fee] == nil, !isNet else { return [] }
        return numberColumns.filter { $0.heading.names(.fee) }
    }

    func readings(of roles: ColumnRoles, withAndWithout fee: CSVColumn) -> [ColumnRoles] {
        [roles.setting(.fee, to: fee.index), roles.setting(.fee, to: ColumnRoles.turnedOff)]
    }

    /// The reading that the user chose, or else those that the headings give.
    private func namedReadings() -> [ColumnRoles] {
        let isChosen = [ColumnRole.amount, .debit, .credit].contains { settled[$0] != nil }
        if isChosen {
            return [settled]
        }
        return NamedAmountColumns(columns: numberColumns, currency: currency, settled: settled)
            .readings()
    }

    /// Takes the amount in the account's currency in the place of one that is sometimes foreign.
    /// It is the column that is the same wherever the currency is the account's.
    ///
    ///     -4.20, USD,  -4.20
    ///     -9.00, EUR, -10.00
    private func inOwnCurrency(_ roles: ColumnRoles) -> ColumnRoles {
        guard settled[.amount] == nil,
            let amount = sample.column(at: roles[.amount]),
            let codes = sample.column(at: amount.index + 1),
            codes.holdsCurrency(otherThan: currency)
        else { return roles }

        let ownRows = codes.cells.indices.filter { codes.cells[$0].uppercased() == currency.code }
        let converted = numberColumns.first { column in
            column.index != amount.index && column.filledCount >= amount.filledCount
                && column.cells != amount.cells
                && ownRows.allSatisfy { column.cells[$0] == amount.cells[$0] }
        }
        guard let converted, !ownRows.isEmpty else { return roles }

        // "Gross" and "Net" are equal on any row without a fee, and both are in the row's currency.
        let differsOnEveryForeignRow =
            codes.cells.indices.count { row in
                converted.cells[row] != amount.cells[row]
            } == codes.cells.count - ownRows.count
        guard differsOnEveryForeignRow, !amount.heading.namesNetAmount else { return roles }

        return roles.setting(.amount, to: converted.index).setting(
            .currency,
            to: ColumnRoles.turnedOff
        )
    }

    /// Two readings may have come to the same amounts. The one that knows its currency is kept.
    private func withoutRepeats(_ readings: [ColumnRoles]) -> [ColumnRoles] {
        readings.distinct.filter { roles in
            roles[.currency] != nil
                || !readings.contains(roles.setting(.currency, to: ColumnRoles.turnedOff))
        }
    }

    /// A reading whose amounts have no signs, but are as large as the steps of some balance.
    private func readingProvenInSize(among candidates: [ColumnRoles]) -> ColumnRoles? {
        let unsigned = candidates.prefix(Self.mostTriedReadings).filter { roles in
            sample.column(at: roles[.amount])?.hasNegatives == false
        }
        return unsigned.flatMap(addingBalancesAndFees).first { roles in
            trial.signs(reading: roles.setting(.direction, to: nil)) != nil
        }
    }

    private func addingDirection(to roles: ColumnRoles) -> ColumnRoles {
        guard roles[.direction] == nil else { return roles }

        let finder = DirectionColumnFinder(sample: sample, currency: currency, roles: roles)
        return roles.setting(.direction, to: finder.columnOfKnownWords()?.index)
    }

    /// Under `Amount,Fee`, the row `-100,2` could be -100 or -102. Both readings stay, unless
    /// the balance shows that the fee is part of the amount.
    private func consideringFee(_ roles: ColumnRoles) -> [ColumnRoles] {
        guard let fee = possibleFees(for: roles).first(where: \.hasNonzeroAmounts) else {
            return [roles]
        }
        let withFee = trial.runningBalance(reading: roles.setting(.fee, to: fee.index))
        let withoutFee = trial.runningBalance(reading: roles)
        if withoutFee.agreementCount > withFee.agreementCount {
            return [roles]
        }
        return readings(of: roles, withAndWithout: fee)
    }

    /// The reading that a balance follows best, with that balance and any fee that it counts.
    private func readingProvenByBalance(among candidates: [ColumnRoles]) -> ColumnRoles? {
        var best: ColumnRoles?
        var bestScore = 0
        for roles in candidates.prefix(Self.mostTriedReadings).flatMap(addingBalancesAndFees) {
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

    /// The reading with each column that may be its balance, first without a fee and then with.
    private func addingBalancesAndFees(to roles: ColumnRoles) -> [ColumnRoles] {
        let fee = settled[.fee] ?? numberColumns.first { $0.heading.names(.fee) }?.index
        let fees = [settled[.fee], fee].distinct

        return possibleBalances(for: roles, besideFee: fee).flatMap { balance in
            fees.map { fee in roles.setting(.balance, to: balance).setting(.fee, to: fee) }
        }
    }

    private func possibleBalances(for roles: ColumnRoles, besideFee fee: Int?) -> [Int] {
        if let balance = settled[.balance] {
            return [balance]
        }
        let filled = numberColumns.filter { column in
            column.isMostlyFilled && column.index != fee && !column.isConstantNumber
        }
        // A balance stands near the end of a row.
        let lastFilled = filled.suffix(Self.mostTriedBalances)
        return lastFilled.filter { !roles.uses($0) }.map(\.index)
    }
}

extension [CSVColumn] {
    /// Without the columns that repeat an earlier one cell for cell, which need no question.
    var withoutCopies: [CSVColumn] {
        var seen = Set<[String]>()
        return filter { seen.insert($0.cells).inserted }
    }
}
