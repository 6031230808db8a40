import CoreDatabase
import CoreDomain
import TestSupport

/// A small library with every kind of key, for the tests of undo. An action is its own label.
struct UndoWorld {
    static let schema = Migration(
        "create-library",
        """
        CREATE TABLE books (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            title TEXT NOT NULL UNIQUE,
            score REAL,
            views INTEGER NOT NULL DEFAULT 0,
            shouted TEXT AS (upper(title))
        ) STRICT;
        CREATE TABLE ratings (book INTEGER PRIMARY KEY REFERENCES books ON DELETE CASCADE, stars INT);
        CREATE TABLE shelves (name TEXT PRIMARY KEY, room TEXT) STRICT;
        CREATE TABLE places (
            shelf TEXT REFERENCES shelves ON DELETE CASCADE ON UPDATE CASCADE,
            book INTEGER REFERENCES books ON DELETE CASCADE,
            PRIMARY KEY (shelf, book)
        ) WITHOUT ROWID;
        CREATE TABLE remarks (text TEXT);
        CREATE TABLE covers (book INTEGER PRIMARY KEY REFERENCES books ON DELETE CASCADE);
        """
    )
    static let tables = ["books", "ratings", "shelves", "places", "remarks"]

    let folder: TemporaryFolder
    let database: Database
    let log: UndoLog<String>

    init(
        in folder: TemporaryFolder? = nil,
        migrations: [Migration] = [schema, .undoLog],
        afterRestoring: @escaping UndoLog<String>.CatchUp = { _, _ in }
    ) throws {
        self.folder = try folder ?? TemporaryFolder()
        database = self.folder.database(migrations)
        log = UndoLog(
            database: database,
            tables: Self.tables,
            label: { $0 },
            afterRestoring: afterRestoring
        )
    }

    func step(_ label: String, _ statements: SQL...) async throws {
        let result: Result<Void, NotesError> = await log.write(as: label) { connection in
            for statement in statements {
                try connection.execute(statement)
            }
        }
        try result.get()
    }

    func writeOutsideAnyStep(_ statement: SQL) async throws {
        let result: Result<Int, NotesError> = await database.write { try $0.execute(statement) }
        _ = try result.get()
    }

    /// The label of the step that was taken, if there was one.
    @discardableResult
    func take(_ direction: UndoDirection) async throws -> String? {
        guard case .done(let step) = try await log.take(direction, allowing: .anyStep).get() else {
            return nil
        }
        return step.label
    }

    func texts(_ query: SQL) async throws -> [String] {
        let result: Result<[String], NotesError> = await database.read { try $0.values(query) }
        return try result.get()
    }

    /// Every row of the undoable tables.
    func contents() async throws -> [String] {
        try await texts(
            """
            SELECT 'book ' || json_array(id, title, quote(score), views) FROM books
            UNION ALL SELECT 'rating ' || json_array(book, stars) FROM ratings
            UNION ALL SELECT 'shelf ' || json_array(name, room) FROM shelves
            UNION ALL SELECT 'place ' || json_array(shelf, book) FROM places
            UNION ALL SELECT 'remark ' || json_array(rowid, text) FROM remarks
            ORDER BY 1
            """
        )
    }
}
