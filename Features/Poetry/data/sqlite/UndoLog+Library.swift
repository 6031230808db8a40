import CoreDatabase
import CoreDomain

extension UndoLog<LibraryAction> {
    /// Covers the poems and the passages, and brings the search up to date after an undo.
    init(library database: Database, label: @escaping @Sendable (LibraryAction) -> String) {
        self.init(
            database: database,
            tables: ["poems", "passages", "removals"],
            label: label
        ) { connection, _ in
            try SearchTables(connection: connection).catchUp()
        }
    }
}

extension EditOutcome {
    /// What was saved, if anything was. An edit that was stopped makes no step.
    var saved: Saved? {
        guard case .saved(let saved) = self else { return nil }
        return saved
    }
}
