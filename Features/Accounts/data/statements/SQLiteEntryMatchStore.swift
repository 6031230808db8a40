import CoreDatabase

/// Keeps matches in `entry_matches`, and their rows' parts in `entry_match_splits`. A match
/// outlives the deletion of its entry, unseen, because undo can bring that entry back.
struct SQLiteEntryMatchStore: EntryMatchStore {
    let connection: Connection

    func all() throws -> [EntryMatch] {
        try matches(chosenBy: "ORDER BY date DESC, transaction_id DESC")
    }

    func find(entryID: Transaction.ID) throws -> EntryMatch? {
        try matches(chosenBy: "WHERE transaction_id = \(entryID)").first
    }

    func add(_ match: EntryMatch) throws {
        try delete(match)

        let row = match.bankRow
        try connection.execute(
            """
            INSERT INTO entry_matches (
                transaction_id, was_uncleared, account_id, date, amount, payee, original_payee,
                category, note, status, tags
            )
            VALUES (
                \(match.id), \(match.wasUncleared), \(row.accountID), \(row.date),
                \(row.amount.minorUnits), \(row.payee), \(row.originalPayee), \(row.category),
                \(row.note), \(row.status), \(TagColumn.text(for: row.tags))
            )
            """
        )
        for split in row.splits {
            try connection.execute(
                """
                INSERT INTO entry_match_splits (transaction_id, category, amount)
                VALUES (\(match.id), \(split.category), \(split.amount.minorUnits))
                """
            )
        }
    }

    func delete(_ match: EntryMatch) throws {
        try connection.execute("DELETE FROM entry_match_splits WHERE transaction_id = \(match.id)")
        try connection.execute("DELETE FROM entry_matches WHERE transaction_id = \(match.id)")
    }

    private func matches(chosenBy clauses: SQL) throws -> [EntryMatch] {
        let records = try connection.rows(
            """
            SELECT m.*, name, currency FROM entry_matches m JOIN accounts a ON a.id = account_id
            \(sql: clauses)
            """,
            EntryMatchRecord.init
        )

        let transactions = SQLiteTransactionStore(connection: connection)
        return try records.compactMap { record in
            guard let entry = try transactions.find(record.entryID) else { return nil }

            var bankRow = record.bankRow
            bankRow.splits = try splits(of: record)
            return EntryMatch(entry: entry, bankRow: bankRow, wasUncleared: record.wasUncleared)
        }
    }

    private func splits(of record: EntryMatchRecord) throws -> [Transaction.Split] {
        try connection.rows(
            "SELECT * FROM entry_match_splits WHERE transaction_id = \(record.entryID) ORDER BY id"
        ) { row in
            try Transaction.Split(
                category: row["category"],
                amount: Money(row["amount"], record.bankRow.amount.currency)
            )
        }
    }
}

/// A row of `entry_matches`, joined with its account.
private struct EntryMatchRecord {
    let entryID: Transaction.ID
    let wasUncleared: Bool
    let bankRow: Transaction

    init(_ row: Row) throws {
        entryID = try row["transaction_id"]
        wasUncleared = try row["was_uncleared"]
        bankRow = try Transaction(
            accountID: row["account_id"],
            accountName: row["name"],
            date: row["date"],
            amount: Money(row["amount"], row["currency"]),
            payee: row["payee"],
            category: row["category"],
            note: row["note"],
            status: row["status"],
            originalPayee: row["original_payee"],
            tags: TagColumn.names(in: row["tags"])
        )
    }
}
