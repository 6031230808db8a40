/// Why a report or a trend was refused.
enum ReportProblem: Equatable, Sendable {
    case invalidYear(String)
    /// The range ends before it starts.
    case backwardsRange
    /// A trend would cover more than `TrendRequest.mostYears`.
    case rangeTooLong
    /// A trend would have more than `Trend.mostCells`.
    case tooManyCells(rows: Int, periods: Int)
}
