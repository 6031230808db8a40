import CoreDatabase
import CoreDomain
import TestSupport
import Testing

/// Making one step of several transactions.
struct UndoJoiningTests {
    let world: UndoWorld

    init() throws {
        world = try UndoWorld()
    }

    func joinedStep(_ label: String, _ statement: SQL) async throws {
        try await world.step(label, statement)
        let result: Result<Void, NotesError> = await world.database.write { connection in
            try world.log.joinLastTwoSteps(on: connection)
        }
        try result.get()
    }

    @Test(arguments: 1...4)
    func stepsOfOneLabelAreUndoneAndRedoneAsOne(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        try await joinedStep("First", "INSERT INTO books (title) VALUES ('a'), ('b')")
        let before = try await world.contents()
        try await joinedStep("Many", "INSERT INTO shelves VALUES ('top', NULL)")
        for number in 1...20 {
            let title = random.pick(["a", "b", "c", "d"])
            let write: SQL = random.pick([
                "INSERT OR IGNORE INTO books (title) VALUES (\(title))",
                "UPDATE books SET views = \(number) WHERE title = \(title)",
                "DELETE FROM books WHERE title = \(title)",
                "REPLACE INTO ratings SELECT id, \(number) FROM books WHERE title = \(title)",
            ])
            try await joinedStep("Many", write)
        }
        let after = try await world.contents()

        #expect(try await world.take(.undo) == "Many")
        #expect(try await world.contents() == before)
        #expect(try await world.take(.redo) == "Many")
        #expect(try await world.contents() == after)
    }
}
