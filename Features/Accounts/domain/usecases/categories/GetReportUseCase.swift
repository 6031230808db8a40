/// Gives one report for each currency in which a month has income or spending.
struct GetReportUseCase: Sendable {
    let books: Books

    func execute(_ month: Month) async -> Result<[MonthReport], AccountsError> {
        await books.read(\.totals) { totals in
            let categoryTotals = try totals.byCategory(in: month)
            let totalsByCurrency = Dictionary(grouping: categoryTotals, by: \.amount.currency)

            return totalsByCurrency.keys.sorted().map { currency in
                MonthReport(currency: currency, totals: totalsByCurrency[currency, default: []])
            }
        }
    }
}
