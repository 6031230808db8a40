import CoreDatabase

/// Keeps known sources in the `statement_sources` table.
struct SQLiteKnownSourceStore: KnownSourceStore {
    let connection: Connection

    func all() throws -> [KnownSource] {
        try connection.rows("SELECT * FROM statement_sources ORDER BY id") { row in
            let signature = try FileSignature(
                layout: row["layout"],
                accountNumber: row["account_number"],
                nameStem: row["name_stem"]
            )
            return KnownSource(accountID: try row["account_id"], signature: signature)
        }
    }

    func add(_ source: KnownSource) throws {
        let signature = source.signature
        try connection.execute(
            """
            INSERT INTO statement_sources (account_id, layout, account_number, name_stem)
            VALUES (
                \(source.accountID), \(signature.layout), \(signature.accountNumber),
                \(signature.nameStem)
            )
            """
        )
    }
}
