import CoreDatabase
import CoreDomain

/// Has SQLite add up income and spending, so that only the sums reach Swift.
struct SQLiteCashFlowQuery: CashFlowQuery {
    /// A stored date starts with its month, `YYYY-MM`.
    private static let monthOfDate: SQL = "substr(t.date, 1, 7)"

    let connection: Connection

    func flows(
        in days: ClosedRange<CalendarDay>,
        by grouping: TrendRequest.Grouping,
        convertingInto target: Currency?
    ) throws -> [CashFlow] {
        // CROSS JOIN makes SQLite go account by account, so that it can use the index of dates.
        // What has no category is grouped by its direction instead.
        try connection.rows(
            """
            SELECT
                a.currency,
                min(t.date) AS day,
                coalesce(s.category, t.category) AS part_category,
                \(sql: Self.nameColumn(for: grouping)) AS row_name,
                sum(coalesce(s.amount, t.amount)) AS net
            FROM accounts a
                CROSS JOIN transactions t ON t.account_id = a.id
                LEFT JOIN splits s ON s.transaction_id = t.id
            WHERE t.date BETWEEN \(days.lowerBound) AND \(days.upperBound)
                AND t.counterpart_id IS NULL
            GROUP BY
                \(sql: Self.span(convertingInto: target)), a.id,
                coalesce(part_category, t.amount > 0), row_name
            """
        ) { row in
            let name: String? = try row["row_name"]
            return try CashFlow(
                day: row["day"],
                amount: Money(row["net"], row["currency"]),
                category: row["part_category"],
                names: grouping == .tag ? TagColumn.names(in: name) : name.map { [$0] } ?? []
            )
        }
    }

    private static func nameColumn(for grouping: TrendRequest.Grouping) -> SQL {
        switch grouping {
        case .category: "NULL"
        case .payee: "t.payee"
        case .tag: "t.tags"
        case .account: "a.name"
        }
    }

    /// The month or the day that one flow covers.
    private static func span(convertingInto target: Currency?) -> SQL {
        guard let target else { return monthOfDate }
        return "CASE a.currency WHEN \(target) THEN \(sql: monthOfDate) ELSE t.date END"
    }
}
