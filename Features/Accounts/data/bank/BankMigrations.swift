import CoreDatabase

/// The schema changes for the bank's server that came after `create-statements`.
enum BankMigrations {
    static let all: [Migration] = []

    /// The tables that undo covers. `bank_checks` and `bank_requests` are not among them, because
    /// they record what happened outside the books.
    static let undoableTables = ["bank_links"]
}
