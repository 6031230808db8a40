import CoreDatabase

/// The schema changes for statement files that came after `create-statements`.
enum StatementMigrations {
    static let all: [Migration] = []

    /// The tables that undo covers.
    static let undoableTables = ["imported_rows", "statement_answers"]
}
