extension Connection {
    /// Whether a foreign key from or to one of the tables leads to no row.
    func hasBrokenReferences(around tables: [String]) throws -> Bool {
        let referringTables: [String] = try values(
            """
            SELECT DISTINCT child.name
            FROM sqlite_master AS child, pragma_foreign_key_list(child.name) AS reference
            WHERE child.type = 'table'
                AND (child.name IN (\(tables)) OR reference."table" IN (\(tables)))
            """
        )
        return try referringTables.contains { table in
            try value("SELECT 1 FROM pragma_foreign_key_check(\(table))") == true
        }
    }
}
