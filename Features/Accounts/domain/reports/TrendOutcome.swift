import CoreDomain

/// The answer to a `TrendRequest`.
struct TrendOutcome: Equatable, Sendable {
    let request: TrendRequest
    /// There is at least one.
    let periods: [TrendPeriod]
    /// One for each currency that has income or spending, or one for all if they were converted.
    let trends: [Trend]
    var notes = ConversionNotes.none

    /// Finds exactly the transactions that make up one cell. With no period, the cell is the row's
    /// total.
    func filter(for row: Trend.Row, of trend: Trend, in period: TrendPeriod?) -> FilterDraft {
        var filter = FilterDraft(
            from: (period ?? periods.first)?.first.first,
            to: (period ?? periods.last)?.last.last
        )
        if Name.meansNoCategory(request.category) {
            filter.onlyUncategorised = true
        } else if let category = request.category.nonBlank {
            filter.category = category
            filter.includesSubcategories = true
        }
        narrow(&filter, to: row.id)

        // The filter names only what makes a difference, so that a register can word it briefly.
        filter.currency = trends.count > 1 ? trend.currency : nil
        filter.leavesOutTransfers = filter.category.isEmpty && !filter.onlyUncategorised
        return filter
    }

    private func narrow(_ filter: inout FilterDraft, to subject: Trend.Row.Subject) {
        switch (subject, request.grouping) {
        case (.total, _):
            break
        case (.subtotal(let category), _):
            filter.category = category
            filter.includesSubcategories = true
        case (.single(let category), .category):
            filter.category = category ?? ""
            filter.includesSubcategories = false
            filter.onlyUncategorised = category == nil
        case (.single(let payee), .payee):
            filter.payee = payee
        case (.single(let tag?), .tag):
            filter.tags = [tag]
        case (.single(nil), .tag):
            filter.onlyUntagged = true
        case (.single(let account), .account):
            filter.account = account
        }
    }
}
