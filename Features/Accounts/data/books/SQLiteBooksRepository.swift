import CoreDatabase

struct SQLiteBooksRepository: BooksRepository {
    let database: Database

    func read<Value: Sendable>(_ body: @Sendable (any Books) throws -> Value) async -> Result<
        Value, AccountsError
    > {
        await database.read { try body(SQLiteBooks(connection: $0)) }
    }

    func change<Value>(
        _ body: @Sendable (any Books) throws -> Change<Value>
    ) async -> Result<Change<Value>, AccountsError> {
        await database.write { try SQLiteBooks(connection: $0).step(body) }
    }

    func undo() async -> Result<String, AccountsError> {
        await database.write { try UndoLog(connection: $0).undo() }
    }
}
