import CoreDomain

/// Sorts a sheet's flows into the rows and columns of a trend. Every figure is added up from the
/// flows themselves, so a converted total is rounded once, just as a cell is.
///
///     try TrendBuilder(sheet: sheet, periods: periods, request: request).trend()
struct TrendBuilder {
    /// A row, and the rows that it is the subtotal of.
    private struct Branch {
        let head: Trend.Row
        var parts: [Trend.Row] = []
    }

    /// The flows of one category.
    private struct Category {
        let name: String
        let path: CategoryPath
        let flows: [CashFlow]
    }

    let sheet: CashFlowSheet
    let periods: [TrendPeriod]
    let request: TrendRequest

    func trend() throws -> Trend {
        let flowsByName = groupedFlows()
        guard flowsByName.count * periods.count <= Trend.mostCells else {
            throw AccountsError.report(
                .tooManyCells(rows: flowsByName.count, periods: periods.count)
            )
        }

        let branches =
            request.grouping == .category
            ? try categoryBranches(of: flowsByName)
            : try flowsByName.map { name, flows in Branch(head: try row(.single(name), of: flows)) }
        return Trend(
            rows: ordered(branches),
            total: try row(.total, of: sheet.flows),
            hasOverlap: sheet.flows.contains { $0.names.count > 1 }
        )
    }

    /// A flow with two tags stands under both.
    private func groupedFlows() -> [String?: [CashFlow]] {
        guard request.grouping != .category else {
            return Dictionary(grouping: sheet.flows, by: \.category)
        }
        var flowsByName: [String?: [CashFlow]] = [:]
        for flow in sheet.flows {
            if flow.names.isEmpty {
                flowsByName[nil, default: []].append(flow)
            }
            for name in flow.names {
                flowsByName[name, default: []].append(flow)
            }
        }
        return flowsByName
    }

    // MARK: Rolling up categories

    private func categoryBranches(of flowsByName: [String?: [CashFlow]]) throws -> [Branch] {
        let categories = flowsByName.keys.compactMap(\.self).sorted().map { name in
            Category(name: name, path: CategoryPath(name), flows: flowsByName[name, default: []])
        }
        // A trend of "Food:Dining" starts there. A subtotal for "Food" would not be all of it.
        let topLevel = request.category.nonBlank.map { CategoryPath($0).levels.count - 1 } ?? 0

        var branches = try branches(of: categories, atLevel: topLevel, depth: 0)
        if let uncategorised = flowsByName[nil] {
            branches.append(Branch(head: try row(.single(nil), of: uncategorised)))
        }
        return branches
    }

    /// The categories agree in every level before `level`. One that ends there gets a plain row,
    /// as "Food" itself does below the subtotal of "Food" and "Food:Dining".
    private func branches(
        of categories: [Category],
        atLevel level: Int,
        depth: Int
    ) throws -> [Branch] {
        let families = Dictionary(grouping: categories) { $0.path.keys.dropFirst(level).first }

        return try families.values.flatMap { family -> [Branch] in
            guard let inner = family.first(where: { $0.path.levels.count > level + 1 }) else {
                return try family.map { category in
                    Branch(head: try row(.single(category.name), of: category.flows, depth: depth))
                }
            }
            let name = inner.path.name(throughLevel: level)
            let head = try row(.subtotal(name), of: family.flatMap(\.flows), depth: depth)
            let parts = try branches(of: family, atLevel: level + 1, depth: depth + 1)
            return [Branch(head: head, parts: ordered(parts))]
        }
    }

    // MARK: Rows

    private func row(
        _ subject: Trend.Row.Subject,
        of flows: [CashFlow],
        depth: Int = 0
    ) throws -> Trend.Row {
        var amounts = Array(repeating: Money(0, sheet.currency), count: periods.count)
        let flowsByColumn = Dictionary(grouping: flows) { periods[0].distance(to: $0.day) }
        for (column, flowsOfCell) in flowsByColumn {
            amounts[column] = try sheet.sum(of: flowsOfCell)
        }
        return Trend.Row(
            id: subject,
            depth: depth,
            amounts: amounts,
            total: try sheet.sum(of: flows)
        )
    }

    private func ordered(_ branches: [Branch]) -> [Trend.Row] {
        let sorted = branches.sorted { first, second in Self.precedes(first.head, second.head) }
        return sorted.flatMap { branch in [branch.head] + branch.parts }
    }

    /// Income comes first, then the larger total, and then the name.
    private static func precedes(_ first: Trend.Row, _ second: Trend.Row) -> Bool {
        let firstTotal = first.total.minorUnits
        let secondTotal = second.total.minorUnits
        guard firstTotal != secondTotal else { return (first.name ?? "") < (second.name ?? "") }

        let hasIncome = firstTotal > 0 || secondTotal > 0
        return hasIncome ? firstTotal > secondTotal : firstTotal < secondTotal
    }
}
