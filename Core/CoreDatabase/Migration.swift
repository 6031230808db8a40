/// One named step of a schema.
///
///     static let migrations = [
///         Migration("notes", "CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT) STRICT"),
///         Migration("pins", "ALTER TABLE notes ADD COLUMN is_pinned INTEGER NOT NULL DEFAULT 0"),
///     ]
///
/// Never edit a migration that has been released. Add a new one at the end of the list. Before it
/// runs on a user's file, the file is copied to `FILE.before-NAME`.
public struct Migration: Sendable {
    let name: String
    let script: String

    /// `script` may hold several statements.
    public init(_ name: String, _ script: String) {
        self.name = name
        self.script = script
    }
}
