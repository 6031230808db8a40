import CoreDatabase

/// The schema of the books, as the steps that build it.
enum AccountsMigrations {
    /// What release 1.0.0 had.
    private static let firstRelease = [createBooks, StatementSchema.migration]

    /// Moves that release's undo steps into Core's log.
    private static let undo: [Migration] = [.undoLog, .adoptFirstUndoLog]

    static let all =
        firstRelease + undo + StatementMigrations.all + BankMigrations.all
        + ProvenanceMigrations.all + RateMigrations.all + BudgetMigrations.all + TagMigrations.all
        + ScheduleMigrations.all + ReviewMigrations.all + MatchMigrations.all

    /// The tables that undo covers. Triggers keep `totals`, so it is not among them.
    static let undoableTables =
        ["accounts", "transactions", "splits", "rules", "budgets"]
        + StatementMigrations.undoableTables + BankMigrations.undoableTables
        + ProvenanceMigrations.undoableTables + RateMigrations.undoableTables
        + BudgetMigrations.undoableTables + ScheduleMigrations.undoableTables
        + ReviewMigrations.undoableTables + MatchMigrations.undoableTables

    /// Amounts are in minor units of the account's currency, and `counterpart_id` is the other
    /// side of a transfer.
    ///
    /// Triggers keep `totals` up to date, so that a balance costs the same however long the books
    /// are. Its `turnover` adds up the sizes of the amounts, which shows when a sum could overflow.
    private static let createBooks = Migration(
        "create-books",
        """
        CREATE TABLE accounts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            kind TEXT NOT NULL,
            currency TEXT NOT NULL,
            opening INTEGER NOT NULL,
            opened_on TEXT NOT NULL,
            closed INTEGER NOT NULL
        ) STRICT;
        CREATE TABLE transactions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            account_id INTEGER NOT NULL,
            date TEXT NOT NULL,
            amount INTEGER NOT NULL,
            payee TEXT NOT NULL,
            category TEXT,
            note TEXT NOT NULL,
            status TEXT NOT NULL,
            counterpart_id INTEGER
        ) STRICT;
        CREATE INDEX transactions_by_date ON transactions (account_id, date);
        CREATE TABLE splits (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            transaction_id INTEGER NOT NULL,
            category TEXT NOT NULL,
            amount INTEGER NOT NULL
        ) STRICT;
        CREATE INDEX splits_by_transaction ON splits (transaction_id);
        CREATE TABLE rules (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, category TEXT NOT NULL) STRICT;
        CREATE TABLE budgets (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            category TEXT NOT NULL,
            currency TEXT NOT NULL,
            amount INTEGER NOT NULL
        ) STRICT;

        CREATE TABLE totals (account_id INTEGER PRIMARY KEY, movement INTEGER, turnover REAL);
        CREATE TRIGGER account_added AFTER INSERT ON accounts BEGIN
            INSERT INTO totals VALUES (new.id, 0, 0) ON CONFLICT DO NOTHING;
        END;
        CREATE TRIGGER transaction_added AFTER INSERT ON transactions BEGIN
            UPDATE totals SET movement = movement + new.amount, turnover = turnover + abs(new.amount)
            WHERE account_id = new.account_id;
        END;
        CREATE TRIGGER transaction_removed AFTER DELETE ON transactions BEGIN
            UPDATE totals SET movement = movement - old.amount, turnover = turnover - abs(old.amount)
            WHERE account_id = old.account_id;
        END;
        CREATE TRIGGER transaction_changed AFTER UPDATE OF account_id, amount ON transactions BEGIN
            UPDATE totals SET movement = movement - old.amount, turnover = turnover - abs(old.amount)
            WHERE account_id = old.account_id;
            UPDATE totals SET movement = movement + new.amount, turnover = turnover + abs(new.amount)
            WHERE account_id = new.account_id;
        END;

        CREATE TABLE undo_steps (id INTEGER PRIMARY KEY, summary TEXT NOT NULL) STRICT;
        CREATE TABLE undo_marks (
            step INTEGER, source TEXT, last_id INTEGER NOT NULL, PRIMARY KEY (step, source)
        ) STRICT, WITHOUT ROWID;
        CREATE TABLE undo_rows (
            step INTEGER, source TEXT, id INTEGER, content TEXT NOT NULL, PRIMARY KEY (step, source, id)
        ) STRICT, WITHOUT ROWID;
        """
    )
}
