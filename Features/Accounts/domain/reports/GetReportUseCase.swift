/// The reports of one range.
struct ReportOutcome: Equatable, Sendable {
    /// One for each currency that has income or spending, or one for all if they were converted.
    var reports: [CategoryReport] = []
    var notes = ConversionNotes.none
}

/// Gives the income and spending of some days, by category.
struct GetReportUseCase: Sendable {
    let books: Books

    func execute(
        _ range: ReportRange,
        in currency: Currency? = nil
    ) async -> Result<ReportOutcome, AccountsError> {
        await books.read(\.cashFlows, \.rates) { cashFlows, rates in
            let flows = try cashFlows.flows(in: range.days, by: .category, convertingInto: currency)
            let sheets = try CashFlowSheet.sheets(of: flows, in: currency, rates: rates)
            return ReportOutcome(
                reports: try sheets.map(CategoryReport.init),
                notes: sheets.first?.notes ?? .none
            )
        }
    }
}
