import CoreDomain

/// Gives income and spending over several periods.
struct GetTrendUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    func execute(_ request: TrendRequest) async -> Result<TrendOutcome, AccountsError> {
        await books.read(\.cashFlows, \.categories, \.rates) { cashFlows, categories, rates in
            var periods = try request.periods(today: time.today)
            let allFlows = try cashFlows.flows(
                in: periods[0].first.first...periods[periods.count - 1].last.last,
                by: request.grouping,
                convertingInto: request.currency
            )
            let flows = try flows(among: allFlows, within: request.category, known: categories)

            // Periods from before the books began would pull every average down.
            if request.from == nil, let firstDay = flows.map(\.day).min() {
                periods.removeFirst(periods[0].distance(to: firstDay))
            }

            let sheets = try CashFlowSheet.sheets(of: flows, in: request.currency, rates: rates)
            let trends = try sheets.map { sheet in
                try TrendBuilder(sheet: sheet, periods: periods, request: request).trend()
            }
            return TrendOutcome(
                request: request,
                periods: periods,
                trends: trends,
                notes: sheets.first?.notes ?? .none
            )
        }
    }

    /// Listing the categories takes a pass over all the books, so it is done only to tell a
    /// mistyped category from one that has nothing in these months.
    private func flows(
        among flows: [CashFlow],
        within typed: String,
        known categories: any CategoryStore
    ) throws -> [CashFlow] {
        guard let name = typed.nonBlank else { return flows }
        guard !Name.meansNoCategory(name) else { return flows.filter { $0.category == nil } }

        let parent = CategoryPath(name)
        let isWithin: (String) -> Bool = { CategoryPath($0).isWithin(parent) }
        let wanted = Set(flows.compactMap(\.category)).filter(isWithin)
        if wanted.isEmpty {
            let known = try categories.all()
            guard known.contains(where: isWithin) else {
                let parents = known.map { CategoryPath($0).name(throughLevel: 0) }
                let nearest = name.nearest(among: known + parents)
                throw AccountsError.unknownCategory(name, nearest: nearest)
            }
        }
        return flows.filter { flow in flow.category.map(wanted.contains) ?? false }
    }
}
