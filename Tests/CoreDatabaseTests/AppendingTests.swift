import CoreDatabase
import Testing

struct AppendingTests {
    private let remarks: SQL = "SELECT text FROM remarks ORDER BY rowid"

    @Test func givesTheIDsOfTheRowsInOrder() async throws {
        let world = try UndoWorld()
        try await world.step("First", "INSERT INTO remarks VALUES ('first')")
        let texts = (1...250).map { number in "Remark \(number)" } + ["", "a\0b", "żółw"]

        let ids = try await append(texts, in: world)

        #expect(ids == 2..<255)
        #expect(try await world.texts(remarks) == ["first"] + texts)
    }

    @Test func runsNoTriggerButLeavesThemOn() async throws {
        let world = try UndoWorld()
        try await world.writeOutsideAnyStep(
            """
            CREATE TRIGGER remark_added AFTER INSERT ON remarks BEGIN
                INSERT INTO books (title) VALUES (new.text);
            END
            """
        )

        try await append(["appended"], in: world)
        try await world.step("Insert", "INSERT INTO remarks VALUES ('inserted')")

        #expect(try await world.texts("SELECT title FROM books") == ["inserted"])
    }

    /// Deleting the last remark frees the ids 2 to 5, and the new rows take them.
    @Test(arguments: ["DELETE FROM remarks WHERE rowid = 5", "SELECT 1"] as [SQL])
    func isUndoneAndRedone(after earlierWrite: SQL) async throws {
        let world = try UndoWorld()
        try await world.step("Two", "INSERT INTO remarks (rowid, text) VALUES (1, 'a'), (5, 'b')")
        try await append(["c", "d"], in: world, after: earlierWrite)
        let appended = try await world.texts(remarks)

        try await world.take(.undo)
        #expect(try await world.texts(remarks) == ["a", "b"])

        try await world.take(.redo)
        #expect(try await world.texts(remarks) == appended)
    }

    @discardableResult
    private func append(
        _ texts: [String],
        in world: UndoWorld,
        after earlierWrite: SQL = "SELECT 1"
    ) async throws -> Range<Int> {
        let result: Result<Range<Int>, NotesError> = await world.log.write(as: "Append") {
            connection in
            try connection.execute(earlierWrite)
            return try connection.append(texts, to: "remarks", columns: "text") { [$0.sqlValue] }
        }
        return try result.get()
    }
}
