import CoreDomain

/// Adds up income and spending without loading the transactions. A split counts by its parts, and
/// a transfer never counts.
protocol CashFlowQuery {
    /// The flows of those days, in no particular order.
    ///
    /// Each day has its own rate, so with a `target`, a flow in any other currency covers one day
    /// and not a month.
    func flows(
        in days: ClosedRange<CalendarDay>,
        by grouping: TrendRequest.Grouping,
        convertingInto target: Currency?
    ) throws -> [CashFlow]
}
