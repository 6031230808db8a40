import CoreDatabase

/// Counts the tags in the `tags` column of `transactions`, from its index alone.
struct SQLiteTagStore: TagStore {
    let connection: Connection

    func all() throws -> [Tag] {
        let combinations: [(names: [String], count: Int)] = try connection.rows(
            "SELECT tags, count(*) AS uses FROM transactions WHERE tags NOT NULL GROUP BY tags"
        ) { row in
            try (TagColumn.names(in: row["tags"]), row["uses"])
        }

        var counts: [String: Int] = [:]
        for combination in combinations {
            for name in combination.names {
                counts[name, default: 0] += combination.count
            }
        }
        return counts.map { name, count in Tag(name: name, transactionCount: count) }
    }
}
