import CoreDatabase

/// Keeps rules in the `rules` table, where empty text stands for no category.
struct SQLiteRuleStore: RuleStore {
    let connection: Connection

    func all() throws -> [Rule] {
        try connection.rows(
            "SELECT id, text, nullif(category, '') AS category, payee FROM rules ORDER BY id"
        ) { row in
            try Rule(
                id: row["id"],
                text: row["text"],
                category: row["category"],
                payee: row["payee"]
            )
        }
    }

    func add(_ rule: Rule) throws -> Rule {
        try connection.execute(
            """
            INSERT INTO rules (text, category, payee)
            VALUES (\(rule.text), \(rule.category ?? ""), \(rule.payee))
            """
        )
        var added = rule
        added.id = connection.lastInsertedID
        return added
    }

    func delete(_ rule: Rule) throws {
        try connection.execute("DELETE FROM rules WHERE id = \(rule.id)")
    }
}
