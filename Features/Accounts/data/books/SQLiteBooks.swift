import CoreDatabase

/// The books inside one SQLite transaction.
struct SQLiteBooks: Books {
    let connection: Connection

    /// Runs `body` as one undo step, and refuses it if a sum of the books' amounts could then overflow.
    func step<Value>(_ body: (SQLiteBooks) throws -> Change<Value>) throws -> Change<Value> {
        let change = try UndoLog(connection: connection).record { try body(self) }
        let turnover: Double? = try connection.value(
            """
            SELECT (SELECT total(turnover) FROM totals) + (SELECT total(abs(opening)) FROM accounts)
                + (SELECT total(abs(amount)) FROM splits)
            """
        )
        guard turnover ?? 0 < Double(Money.booksLimit) else { throw AccountsError.tooLarge }
        return change
    }

    func accounts() throws -> [Account] {
        try connection.rows(
            "SELECT * FROM accounts JOIN totals ON account_id = id ORDER BY closed, name COLLATE NOCASE"
        ) { try AccountRecord($0).entity() }
    }

    func save(_ account: Account) throws -> Account {
        var account = account
        try connection.execute(
            """
            INSERT INTO accounts (id, name, kind, currency, opening, opened_on, closed)
            VALUES (nullif(\(account.id), 0), \(account.name), \(account.kind), \(account.currency),
                \(account.opening.minorUnits), \(account.openedOn), \(account.isClosed))
            ON CONFLICT DO UPDATE SET (name, kind, opening, closed)
                = (excluded.name, excluded.kind, excluded.opening, excluded.closed)
            """
        )
        if account.id == 0 { account.id = connection.lastInsertedID }
        return account
    }

    func rules() throws -> [Rule] {
        try connection.rows("SELECT * FROM rules ORDER BY id") {
            try Rule(id: $0["id"], text: $0["text"], category: $0["category"])
        }
    }

    func add(_ rule: Rule) throws -> Rule {
        try connection.execute(
            "INSERT INTO rules (text, category) VALUES (\(rule.text), \(rule.category))"
        )
        return Rule(id: connection.lastInsertedID, text: rule.text, category: rule.category)
    }

    func delete(_ rule: Rule) throws {
        try connection.execute("DELETE FROM rules WHERE id = \(rule.id)")
    }

    func budgets() throws -> [Budget] {
        try connection.rows("SELECT * FROM budgets ORDER BY currency, category COLLATE NOCASE") {
            try Budget(category: $0["category"], limit: Money($0["amount"], $0["currency"]))
        }
    }

    func add(_ budget: Budget) throws {
        try connection.execute(
            """
            INSERT INTO budgets (category, currency, amount)
            VALUES (\(budget.category), \(budget.limit.currency), \(budget.limit.minorUnits))
            """
        )
    }

    func delete(_ budget: Budget) throws {
        try connection.execute(
            "DELETE FROM budgets WHERE category = \(budget.category) AND currency = \(budget.limit.currency)"
        )
    }
}
