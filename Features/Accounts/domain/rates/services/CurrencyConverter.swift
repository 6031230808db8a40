import CoreDomain

/// Adds up amounts of several currencies and days in one currency, exactly, and rounds once.
///
///     let finder = try RateFinder(into: dollar, rates: rates)
///     let converter = try CurrencyConverter(for: amounts, using: finder)
///     let food = try converter.sum(of: amountsOfFood)
///     let notes = converter.notes
struct CurrencyConverter: Sendable {
    /// One rate converts all the amounts of one currency and day.
    private struct Key: Hashable {
        let currency: Currency
        let day: CalendarDay

        init(_ dated: DatedAmount) {
            currency = dated.amount.currency
            day = dated.day
        }
    }

    let target: Currency
    /// The rates that it uses.
    let conversions: [Conversion]
    private let factors: [Key: Ratio]

    /// Finds the rates for all the amounts that will be added up.
    ///
    /// It throws if a rate is missing, and names the first such day of each currency. It also
    /// throws if the converted amounts are so large that adding up their sums could overflow.
    init(for amounts: [DatedAmount], using finder: RateFinder) throws {
        var conversions: [Conversion] = []
        var factors: [Key: Ratio] = [:]
        var firstMissingDays: [Currency: CalendarDay] = [:]

        let foreign = amounts.filter { Self.needsRate($0.amount, into: finder.target) }
        for key in Set(foreign.map(Key.init)) {
            guard let conversion = try finder.conversion(from: key.currency, on: key.day) else {
                firstMissingDays.merge([key.currency: key.day], uniquingKeysWith: min)
                continue
            }
            conversions.append(conversion)
            factors[key] = conversion.factor
        }
        guard firstMissingDays.isEmpty else {
            throw Self.missingRates(on: firstMissingDays, into: finder.target)
        }

        target = finder.target
        self.conversions = conversions
        self.factors = factors
        try checkSizes(of: amounts)
    }

    var notes: ConversionNotes { ConversionNotes(conversions) }

    /// The sum of some of the amounts that the converter was made for. A half of the smallest
    /// unit is rounded away from zero.
    func sum(of amounts: [DatedAmount]) throws(AccountsError) -> Money {
        var unconverted = 0
        var unitsByFactor: [Ratio: Int] = [:]
        for dated in amounts {
            let amount = dated.amount
            if !Self.needsRate(amount, into: target) {
                unconverted = try Self.add(amount.minorUnits, to: unconverted)
            } else if let factor = factors[Key(dated)] {
                let before = unitsByFactor[factor, default: 0]
                unitsByFactor[factor] = try Self.add(amount.minorUnits, to: before)
            } else {
                throw Self.missingRates(on: [amount.currency: dated.day], into: target)
            }
        }
        guard !unitsByFactor.isEmpty else { return Money(unconverted, target) }

        var sum = ExactSum()
        sum.add(unconverted, times: .one)
        for (factor, units) in unitsByFactor {
            sum.add(units, times: factor)
        }
        guard let rounded = sum.rounded(below: Money.booksLimit) else { throw .tooLarge }
        return Money(rounded, target)
    }

    /// Holds the converted amounts to the limit that the books have.
    private func checkSizes(of amounts: [DatedAmount]) throws(AccountsError) {
        let sizes = amounts.map { dated in DatedAmount(dated.amount.magnitude, on: dated.day) }
        var turnover = 0
        // Day by day, the denominators stay small.
        for sizesOfDay in Dictionary(grouping: sizes, by: \.day).values {
            turnover = try Self.add(try sum(of: sizesOfDay).minorUnits, to: turnover)
        }
        guard turnover < Money.booksLimit else { throw .tooLarge }
    }

    /// Nothing is nothing in every currency.
    private static func needsRate(_ amount: Money, into target: Currency) -> Bool {
        amount.currency != target && amount.minorUnits != 0
    }

    private static func add(_ units: Int, to sum: Int) throws(AccountsError) -> Int {
        let result = sum.addingReportingOverflow(units)
        guard !result.overflow else { throw .tooLarge }
        return result.partialValue
    }

    private static func missingRates(
        on days: [Currency: CalendarDay],
        into target: Currency
    ) -> AccountsError {
        let missing = days.map { currency, day in MissingRate(from: currency, to: target, day: day)
        }
        return .rates(.missing(missing.sorted { first, second in first.from < second.from }))
    }
}
