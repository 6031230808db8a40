import CoreDatabase

/// The schema changes for the bank's server that came after `create-statements`.
enum BankMigrations {
    static let all = [linkProgress]

    /// The tables that undo covers. `bank_checks` and `bank_requests` are not among them, because
    /// they record what happened outside the books.
    static let undoableTables = ["bank_links"]

    /// A link of version 2 has a `connection`, and its `organisation` is empty.
    private static let linkProgress = Migration(
        "add-bank-link-progress",
        """
        ALTER TABLE bank_links ADD COLUMN connection TEXT;
        ALTER TABLE bank_links ADD COLUMN resume_from TEXT;
        ALTER TABLE bank_links ADD COLUMN opening_day TEXT;
        """
    )
}
