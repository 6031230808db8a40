import CoreDomain

/// Gives one history of net worth in one currency. Each month's balances are converted at the
/// rates of its last day, and the present month's at today's.
struct ConvertNetWorthUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// It fails if the present month lacks a rate.
    func execute(
        into currency: Currency,
        lastMonths: Int = .max
    ) async -> Result<ConvertedNetWorth, AccountsError> {
        await books.read(\.accounts, \.totals, \.rates) { accounts, totals, rates in
            let today = time.today
            let histories = try NetWorthCalculator(totals: totals)
                .histories(of: accounts.all(), present: Month(of: today))
            let pointsByMonth = Dictionary(grouping: histories.flatMap(\.points), by: \.month)
            let months = Set(pointsByMonth.keys).union([Month(of: today)]).sorted()

            let balances = months.suffix(lastMonths).map { month in
                let day = min(month.last, today)
                let amounts = pointsByMonth[month, default: []].map(\.amount)
                return Balances(month: month, amounts: amounts.map { DatedAmount($0, on: day) })
            }
            return try convert(balances, using: RateFinder(into: currency, rates: rates))
        }
    }

    /// What each currency held at the end of a month.
    private struct Balances {
        let month: Month
        let amounts: [DatedAmount]
    }

    private func convert(_ months: [Balances], using finder: RateFinder) throws -> ConvertedNetWorth
    {
        var amounts: [Month: Money] = [:]
        var conversions: [Conversion] = []
        var missing: [MissingRate] = []

        for balances in months.reversed() {
            do {
                let converter = try CurrencyConverter(for: balances.amounts, using: finder)
                amounts[balances.month] = try converter.sum(of: balances.amounts)
                conversions += converter.conversions
            } catch AccountsError.rates(.missing(let rates)) where !amounts.isEmpty {
                missing = rates
                break
            }
        }
        return ConvertedNetWorth(
            history: NetWorth(currency: finder.target, amounts: amounts),
            notes: ConversionNotes(conversions),
            missing: missing
        )
    }
}
