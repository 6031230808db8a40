import CoreDatabase

/// Keeps the books in SQLite. All the adapters that it lends out share one transaction.
struct SQLiteBooksRepository: BooksRepository {
    let database: Database

    func read<Value: Sendable>(
        _ body: @Sendable (BooksPorts) throws -> Value
    ) async -> Result<Value, AccountsError> {
        await database.read { connection in
            try body(ports(on: connection))
        }
    }

    func write<Value: Sendable>(
        keepingIf shouldKeep: @Sendable (Value) -> Bool,
        _ body: @Sendable (BooksPorts) throws -> Value
    ) async -> Result<Value, AccountsError> {
        await database.write { connection in
            let value = try body(ports(on: connection))
            if !shouldKeep(value) {
                // The database commits when this closure returns, so it gets an empty transaction.
                try connection.execute("ROLLBACK")
                try connection.execute("BEGIN")
            }
            return value
        }
    }

    private func ports(on connection: Connection) -> BooksPorts {
        BooksPorts(
            accounts: SQLiteAccountStore(connection: connection),
            transactions: SQLiteTransactionStore(connection: connection),
            categories: SQLiteCategoryStore(connection: connection),
            rules: SQLiteRuleStore(connection: connection),
            budgets: SQLiteBudgetStore(connection: connection),
            totals: SQLiteTotalsQuery(connection: connection),
            importedRows: SQLiteImportedRowStore(connection: connection),
            rememberedAnswers: SQLiteRememberedAnswerStore(connection: connection),
            bankLinks: SQLiteBankLinkStore(connection: connection),
            bankRequests: SQLiteBankRequestLog(connection: connection),
            undoHistory: UndoLog(connection: connection, tables: AccountsMigrations.undoableTables)
        )
    }
}
