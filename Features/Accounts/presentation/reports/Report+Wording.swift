import CoreDomain
import CorePresentation

extension ReportRange {
    /// Such as "March 2026", "2026" or "2026-01-10 to 2026-02-09".
    var title: String {
        if let name = month?.title ?? year.map({ $0.padded(to: 4) }) {
            return name
        }
        switch (first, last) {
        case (let first?, let last?): return "\(first) to \(last)"
        case (let first?, nil): return "From \(first)"
        case (nil, let last?): return "Up to \(last)"
        case (nil, nil): return "All time"
        }
    }

    /// What a report says if it has no lines.
    var emptyMessage: String {
        let isNamed = month != nil || year != nil
        return "There is no income or spending in \(isNamed ? title : "these days")."
    }
}

extension ReportProblem {
    /// The cause and then the remedy.
    var message: String {
        switch self {
        case .invalidYear(let text):
            "'\(text)' is not a year. Write YYYY."
        case .backwardsRange:
            "The range ends before it starts. Swap its ends."
        case .rangeTooLong:
            "A trend covers \(TrendRequest.mostYears) years at most. Check the years."
        case .tooManyCells(let rows, let periods):
            "\(rows.grouped) rows by \(periods.grouped) periods is too large: a trend has "
                + "\(Trend.mostCells.grouped) cells at most. Choose fewer or longer periods."
        }
    }
}
