import CoreDatabase
import CoreDomain

/// Keeps the books in SQLite. All the adapters that it lends out share one transaction.
struct SQLiteBooksRepository: BooksRepository {
    private let database: Database
    private let undoLog: UndoLog<BooksAction>

    /// `label` words an action for the undo history.
    init(database: Database, label: @escaping @Sendable (BooksAction) -> String) {
        self.database = database
        undoLog = UndoLog(
            database: database,
            tables: AccountsMigrations.undoableTables,
            label: label
        )
    }

    var undoHistory: any Undoing { undoLog }

    func read<Value: Sendable>(
        _ body: @Sendable (BooksPorts) throws -> Value
    ) async -> Result<Value, AccountsError> {
        await database.read { connection in
            try body(ports(on: connection))
        }
    }

    func change<Outcome: ChangeOutcome>(
        _ body: @Sendable (BooksPorts) throws -> Outcome
    ) async -> Result<Outcome, AccountsError> {
        await database.write { connection in
            let outcome = try undoLog.record(on: connection, as: \Outcome.completedAction) {
                try body(ports(on: connection))
            }
            if outcome.completedAction == nil {
                // The database commits when this closure returns, so it gets an empty transaction.
                try connection.execute("ROLLBACK")
                try connection.execute("BEGIN")
            }
            return outcome
        }
    }

    func writeWithoutUndo<Value: Sendable>(
        _ body: @Sendable (BooksPorts) throws -> Value
    ) async -> Result<Value, AccountsError> {
        await database.write { connection in
            try body(ports(on: connection))
        }
    }

    private func ports(on connection: Connection) -> BooksPorts {
        BooksPorts(
            accounts: SQLiteAccountStore(connection: connection),
            transactions: SQLiteTransactionStore(connection: connection),
            categories: SQLiteCategoryStore(connection: connection),
            tags: SQLiteTagStore(connection: connection),
            rules: SQLiteRuleStore(connection: connection),
            payees: SQLitePayeeStore(connection: connection),
            closingBalances: SQLiteClosingBalanceStore(connection: connection),
            budgets: SQLiteBudgetStore(connection: connection),
            rates: SQLiteRateStore(connection: connection),
            schedules: SQLiteScheduleStore(connection: connection),
            totals: SQLiteTotalsQuery(connection: connection),
            cashFlows: SQLiteCashFlowQuery(connection: connection),
            importedRows: SQLiteImportedRowStore(connection: connection),
            rememberedAnswers: SQLiteRememberedAnswerStore(connection: connection),
            entryMatches: SQLiteEntryMatchStore(connection: connection),
            knownSources: SQLiteKnownSourceStore(connection: connection),
            bankLinks: SQLiteBankLinkStore(connection: connection),
            bankRequests: SQLiteBankRequestLog(connection: connection)
        )
    }
}
