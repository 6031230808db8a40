import CoreDatabase

/// Keeps exchange rates in the `rates` table.
struct SQLiteRateStore: RateStore {
    let connection: Connection

    func pairs() throws -> [CurrencyPair] {
        let pairs = try connection.rows("SELECT DISTINCT base, quote FROM rates") { row in
            try CurrencyPair(row["base"], row["quote"])
        }
        return Set(pairs).sorted()
    }

    func rates(of pair: CurrencyPair) throws -> [ExchangeRate] {
        try connection.rows(
            """
            SELECT * FROM rates
            WHERE \(sql: condition(for: pair))
            ORDER BY date, source != \(ExchangeRate.Source.ecb)
            """
        ) { row in
            try ExchangeRate(
                from: row["base"],
                to: row["quote"],
                value: row["rate"],
                date: row["date"],
                source: row["source"]
            )
        }
    }

    func add(_ rates: [ExchangeRate]) throws {
        let insert = try connection.prepare(
            "INSERT INTO rates (base, quote, date, rate, source) VALUES (?, ?, ?, ?, ?)"
        )
        for rate in rates {
            try insert.execute(rate.from, rate.to, rate.date, rate.value, rate.source)
        }
    }

    func delete(_ ids: [ExchangeRate.ID]) throws {
        for id in ids {
            try connection.execute(
                """
                DELETE FROM rates
                WHERE \(sql: condition(for: id.pair)) AND date = \(id.date)
                    AND (source = \(ExchangeRate.Source.ecb)) = \(id.isSynced)
                """
            )
        }
    }

    /// No rate has one currency on both sides, so this finds the two directions and no more.
    private func condition(for pair: CurrencyPair) -> SQL {
        "base IN (\(pair.first), \(pair.second)) AND quote IN (\(pair.first), \(pair.second))"
    }
}

/// A source is stored as its name.
extension ExchangeRate.Source: SQLConvertible {}

/// A rate is stored as decimal text.
extension RateValue: SQLConvertible {
    init?(sqlValue: SQLValue) {
        guard let text = String(sqlValue: sqlValue) else { return nil }
        self.init(decimal: text)
    }

    var sqlValue: SQLValue { .text(description) }
}
