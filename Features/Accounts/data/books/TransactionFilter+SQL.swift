import CoreDatabase

/// A filter as SQL. Every condition here is on a table that the query calls `t`.
extension TransactionFilter {
    /// Holds for a transaction that has no category, and is neither a transfer nor split.
    static let uncategorised: SQL = """
        t.category IS NULL
        AND t.counterpart_id IS NULL
        AND t.id NOT IN (SELECT transaction_id FROM splits)
        """

    /// Holds for the transactions that the filter admits.
    func condition(on connection: Connection) throws -> SQL {
        var conditions = try searchConditions(on: connection)
        conditions.append(accountCondition)
        if let from {
            conditions.append("t.date >= \(from)")
        }
        if let to {
            conditions.append("t.date <= \(to)")
        }
        if let category {
            let names = [category] + subcategories
            conditions.append(Self.anyCategory { column in "\(sql: column) IN (\(names))" })
        }
        if onlyUncategorised {
            conditions.append(Self.uncategorised)
        }
        conditions += tags.map(TagColumn.has)
        if onlyUntagged {
            conditions.append("t.tags IS NULL")
        }
        if let payee {
            conditions.append("t.payee = \(payee)")
        }
        if let currency {
            conditions.append(Self.isIn(currency))
        }
        if leavesOutTransfers {
            conditions.append("t.counterpart_id IS NULL")
        }

        var whole: SQL = "t.status IN (\(statuses))"
        for condition in conditions {
            whole = "\(sql: whole) AND (\(sql: condition))"
        }
        return whole
    }

    private var accountCondition: SQL {
        guard let accountID else {
            // Naming every account lets SQLite read the newest rows of each from the index,
            // instead of sorting them all.
            return "t.account_id IN (SELECT id FROM accounts)"
        }
        return "t.account_id = \(accountID)"
    }

    /// One condition for each word of the search.
    private func searchConditions(on connection: Connection) throws -> [SQL] {
        let words = search.split(whereSeparator: \.isWhitespace)
        guard !words.isEmpty else { return [] }

        let currencies: [Currency] = try connection.values("SELECT DISTINCT currency FROM accounts")
        return words.map { Self.condition(for: $0, currencies: currencies) }
    }

    private static func condition(for word: Substring, currencies: [Currency]) -> SQL {
        let isIn = SearchWord(word).isIn
        var condition: SQL = """
            \(sql: isIn("t.payee")) OR \(sql: isIn("t.note")) OR \(sql: anyCategory(isIn))
            OR (t.original_payee != '' AND (\(sql: isIn("t.original_payee"))))
            OR (t.tags NOT NULL AND (\(sql: isIn("t.tags"))))
            """

        for currency in currencies {
            // A word that is no amount in this currency is searched for as text only.
            guard let amount = try? Money(typed: String(word), currency) else { continue }
            condition = """
                \(sql: condition) OR (
                    abs(t.amount) = \(amount.magnitude.minorUnits)
                    AND \(sql: Self.isIn(currency))
                )
                """
        }
        return condition
    }

    private static func isIn(_ currency: Currency) -> SQL {
        "t.account_id IN (SELECT id FROM accounts WHERE currency = \(currency))"
    }

    /// Holds if the test holds for the transaction's category, or for that of any of its parts.
    private static func anyCategory(_ test: (_ column: SQL) -> SQL) -> SQL {
        """
        \(sql: test("t.category"))
        OR t.id IN (SELECT transaction_id FROM splits WHERE \(sql: test("category")))
        """
    }
}
