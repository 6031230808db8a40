import CoreDatabase
import CoreDomain

/// Has SQLite add up the transactions.
struct SQLiteTotalsQuery: TotalsQuery {
    let connection: Connection

    func sum(matching filter: TransactionFilter) throws -> Int {
        try connection.value(
            "SELECT sum(amount) FROM transactions t WHERE \(sql: filter.condition(on: connection))"
        ) ?? 0
    }

    func count(matching filter: TransactionFilter) throws -> Int {
        try connection.value(
            "SELECT count(*) FROM transactions t WHERE \(sql: filter.condition(on: connection))"
        ) ?? 0
    }

    func sum(ofNewest count: Int, matching filter: TransactionFilter) throws -> Int {
        try connection.value(
            """
            SELECT sum(amount) FROM (
                SELECT amount FROM transactions t
                WHERE \(sql: filter.condition(on: connection))
                ORDER BY date DESC, id DESC
                LIMIT \(count)
            )
            """
        ) ?? 0
    }

    func byCategory(in month: Month) throws -> [CategoryTotal] {
        // CROSS JOIN makes SQLite go account by account, so that it can use the index of dates.
        try connection.rows(
            """
            SELECT
                currency,
                coalesce(s.category, t.category) AS label,
                sum(coalesce(s.amount, t.amount)) AS net
            FROM accounts a
                CROSS JOIN transactions t ON t.account_id = a.id
                LEFT JOIN splits s ON s.transaction_id = t.id
            WHERE t.date BETWEEN \(month.first) AND \(month.last) AND t.counterpart_id IS NULL
            GROUP BY currency, label, label IS NULL AND t.amount > 0
            """
        ) { row in
            try CategoryTotal(category: row["label"], amount: Money(row["net"], row["currency"]))
        }
    }

    func monthlyMovement(of account: Account) throws -> [Month: Int] {
        // The index gives the rows in order of day, so grouping by day needs no sorting.
        let dailySums: [(Month, Int)] = try connection.rows(
            """
            SELECT date, sum(amount) AS net FROM transactions
            WHERE account_id = \(account.id)
            GROUP BY date
            """
        ) { row in
            try (Month(of: row["date"]), row["net"])
        }
        return Dictionary(dailySums, uniquingKeysWith: +)
    }

    func bankedMovement(
        of account: Account,
        through day: CalendarDay,
        unclearedBefore: CalendarDay
    ) throws -> Int {
        try connection.value(
            """
            SELECT sum(amount) FROM transactions
            WHERE account_id = \(account.id)
                AND date <= \(day)
                AND (status != \(Transaction.Status.uncleared) OR date < \(unclearedBefore))
            """
        ) ?? 0
    }

    func turnover() throws -> Double {
        try connection.value(
            """
            SELECT (SELECT total(turnover) FROM totals)
                + (SELECT total(abs(opening)) FROM accounts)
                + (SELECT total(abs(amount)) FROM splits)
            """
        ) ?? 0
    }
}
