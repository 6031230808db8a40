/// Finds the columns that hold the amounts.
///
/// A reading is one way to give out the roles of amount, debit, credit and fee. Headings propose
/// the readings, or the cells do where no heading is known. A running balance then chooses.
///
///     Amount  Charged  Balance
///      -4.20    -4.20    95.80
///      -9.99    -9.13    86.67   the balance follows "Charged", whatever the headings say
///
/// Where several readings are left, the user is asked.
struct AmountColumnFinder {
    /// A question offers the likeliest readings, and says how to name any other.
    private static let mostOfferedReadings = 6

    private let sample: CSVSample
    private let currency: Currency
    private let settled: ColumnRoles
    /// The columns that have no role yet and may hold amounts.
    private let numberColumns: [CSVColumn]
    private let prover: BalanceProver

    init(sample: CSVSample, currency: Currency, settled: ColumnRoles) {
        self.sample = sample
        self.currency = currency
        self.settled = settled
        numberColumns = sample.columns(freeOf: settled).filter { column in
            column.mayHoldAmounts && !column.holdsDates && !column.holdsIdentifiers
        }
        prover = BalanceProver(sample: sample, currency: currency, numberColumns: numberColumns)
    }

    /// The settled roles with the amounts added, once for each reading that fits best.
    func readings() -> [ColumnRoles] {
        if isChosenByUser {
            return bestReadings(among: [addingDirection(to: settled)])
        }
        let byHeadings = readingsByHeadings()
        return byHeadings.isEmpty ? bestReadingsByCells() : bestReadings(byHeadings: byHeadings)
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

    // MARK: - Proposing readings

    private var isChosenByUser: Bool {
        [ColumnRole.amount, .debit, .credit].contains { settled[$0] != nil }
    }

    private func readingsByHeadings() -> [ColumnRoles] {
        let named = NamedAmountColumns(columns: numberColumns, currency: currency, settled: settled)
        return completing(named.readings())
    }

    private func readingsByCells() -> [ColumnRoles] {
        completing(UnnamedAmountColumns(columns: numberColumns, settled: settled).readings())
    }

    /// Gives each reading the amounts in the account's currency, and its column of directions.
    private func completing(_ readings: [ColumnRoles]) -> [ColumnRoles] {
        let finder = ConvertedAmountFinder(
            sample: sample,
            currency: currency,
            numberColumns: numberColumns
        )
        return finder.inOwnCurrency(readings).map(addingDirection)
    }

    private func addingDirection(to roles: ColumnRoles) -> ColumnRoles {
        guard roles[.direction] == nil else { return roles }

        let finder = DirectionColumnFinder(sample: sample, currency: currency, roles: roles)
        return roles.setting(.direction, to: finder.columnOfKnownWords()?.index)
    }

    // MARK: - Choosing among them

    /// The headings are overruled if the balance fails them and follows other columns exactly.
    private func bestReadings(byHeadings readings: [ColumnRoles]) -> [ColumnRoles] {
        let best = bestReadings(among: readings)
        guard settled.column(for: .balance) != nil,
            !best.contains(where: prover.bearsOut),
            let other = prover.provenReading(among: readingsByCells()),
            prover.bearsOut(other)
        else { return best }
        return [other]
    }

    /// In `Shop,-4.20,95.80` the amount comes before its balance, and only it is negative.
    private func bestReadingsByCells() -> [ColumnRoles] {
        let readings = readingsByCells()
        let signed = readings.filter { sample.column(at: $0[.amount])?.hasNegatives == true }
        let isOnlyFirstSigned = signed.count == 1 && signed.first == readings.first

        if isOnlyFirstSigned, prover.provenReading(among: readings) == nil {
            return signed
        }
        return bestReadings(among: readings)
    }

    private func bestReadings(among readings: [ColumnRoles]) -> [ColumnRoles] {
        if let proven = prover.provenReading(among: readings) {
            return consideringFee(proven)
        }
        if readings.count == 1 {
            return consideringFee(readings[0])
        }
        return Array(readings.prefix(Self.mostOfferedReadings))
    }

    /// Under `Amount,Fee`, the row `-100,2` could be -100 or -102. Both readings stay, unless
    /// the balance shows that the fee is part of the amount.
    private func consideringFee(_ roles: ColumnRoles) -> [ColumnRoles] {
        guard let fee = possibleFees(for: roles).first(where: \.hasNonzeroAmounts),
            !prover.prefers(roles, to: roles.setting(.fee, to: fee.index))
        else { return [roles] }
        return readings(of: roles, withAndWithout: fee)
    }
}
