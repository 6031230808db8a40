import CoreDatabase

/// Keeps rules in the `rules` table.
struct SQLiteRuleStore: RuleStore {
    let connection: Connection

    func all() throws -> [Rule] {
        try connection.rows("SELECT * FROM rules ORDER BY id") { row in
            try Rule(id: row["id"], text: row["text"], category: row["category"])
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
}
