import CoreDatabase

extension TransactionFilter {
    static let uncategorised: SQL =
        "t.category IS NULL AND t.counterpart_id IS NULL AND t.id NOT IN (SELECT transaction_id FROM splits)"

    /// A condition on `transactions t`.
    func condition(currencies: Set<Currency>) -> SQL {
        var parts: [SQL] = search.prefix(200).split(whereSeparator: \.isWhitespace).map {
            Self.matching($0, currencies)
        }
        // Naming every account lets SQLite read the newest rows of each from the index, and not sort them all.
        parts.append(
            accountID.map { "t.account_id = \($0)" } ?? "t.account_id IN (SELECT id FROM accounts)"
        )
        if let from { parts.append("t.date >= \(from)") }
        if let to { parts.append("t.date <= \(to)") }
        if let category { parts.append(Self.anyCategory { "\(sql: $0) = \(category)" }) }
        if onlyUncategorised { parts.append(Self.uncategorised) }
        return parts.reduce("t.status IN (\(statuses))") { "\(sql: $0) AND (\(sql: $1))" }
    }

    private static func anyCategory(_ test: (_ column: SQL) -> SQL) -> SQL {
        "\(sql: test("t.category")) OR t.id IN (SELECT transaction_id FROM splits WHERE \(sql: test("category")))"
    }

    private static func matching(_ word: Substring, _ currencies: Set<Currency>) -> SQL {
        let test = SearchWord(word).isIn
        let text: SQL =
            "\(sql: test("t.payee")) OR \(sql: test("t.note")) OR \(sql: anyCategory(test))"
        return currencies.reduce(text) { condition, currency in
            // A word that is no amount in this currency is only text.
            guard
                case .success(let money) = Result(catching: {
                    try Money(typed: String(word), currency)
                })
            else {
                return condition
            }
            return """
                \(sql: condition) OR (abs(t.amount) = \(money.magnitude.minorUnits)
                    AND t.account_id IN (SELECT id FROM accounts WHERE currency = \(currency)))
                """
        }
    }
}
