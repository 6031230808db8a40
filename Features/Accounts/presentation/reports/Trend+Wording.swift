import CoreDomain
import CorePresentation

extension TrendPeriod {
    /// Such as "2026-03", "2026-Q1" or "2026". Scripts read it too.
    var label: String {
        let year = first.first.year.padded(to: 4)
        switch step {
        case .month: return first.description
        case .quarter: return "\(year)-Q\((first.first.month - 1) / step.months + 1)"
        case .year: return year
        }
    }

    /// A narrower label for the head of a column, such as "Mar’26".
    var shortLabel: String {
        guard step == .month else { return label }
        return "\(first.title.prefix(3))’\(first.title.suffix(2))"
    }

    /// Such as "March 2026", or "2026-Q1 (2026-02 to 2026-03)" for one that is cut short.
    var title: String {
        guard step != .month else { return first.title }
        guard isCutShort else { return label }
        return first == last ? "\(label) (\(first))" : "\(label) (\(first) to \(last))"
    }
}

extension TrendRequest.Grouping {
    var title: String {
        switch self {
        case .category: "Category"
        case .payee: "Payee"
        case .tag: "Tag"
        case .account: "Account"
        }
    }

    /// What stands for the name of a row that has none. A bank's row can lack a payee.
    fileprivate var missingName: String {
        self == .category ? "Uncategorised" : "(no \(rawValue))"
    }
}

extension Trend {
    static let overlapNote = "A transaction counts under each of its tags, but once in the total."
}

extension Trend.Row {
    /// Its whole name, such as "Food:Groceries".
    func title(by grouping: TrendRequest.Grouping) -> String {
        id == .total ? "Total" : name?.nonBlank ?? grouping.missingName
    }
}

extension TrendOutcome {
    /// Such as "Food by month, 2025-04 to 2026-03".
    var headline: String {
        let subject = request.category.nonBlank ?? "All categories"
        return "\(subject) by \(request.step.rawValue), \(range)"
    }

    var emptyMessage: String {
        let subject = request.category.nonBlank.map { " in \($0)" } ?? ""
        return "There is no income or spending\(subject) from \(range)."
    }

    /// Such as "2025-04 to 2026-03".
    var range: String {
        [periods.first?.first, periods.last?.last].compactMap { $0?.description }
            .joined(separator: " to ")
    }

    /// A row's name in a table. A part is indented below its subtotal, and needs only its last
    /// level. Below "Food", what has just the category "Food" is "(other)".
    func indentedTitle(of row: Trend.Row) -> String {
        guard row.depth > 0, let name = row.name else { return row.title(by: request.grouping) }

        let levelsAtTop = request.category.nonBlank.map { CategoryPath($0).levels.count } ?? 1
        let levelsOfSubtotal = levelsAtTop + row.depth - 1
        let ownLevel = CategoryPath(name).levels.dropFirst(levelsOfSubtotal).last
        return String(repeating: "  ", count: row.depth) + (ownLevel ?? "(other)")
    }
}
