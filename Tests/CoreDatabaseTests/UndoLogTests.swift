import CoreDatabase
import CoreDomain
import Synchronization
import TestSupport
import Testing

struct UndoLogTests {
    private let addEmma: SQL = "INSERT INTO books (title) VALUES ('Emma')"
    private let titles: SQL = "SELECT title FROM books ORDER BY id"

    @Test(arguments: 1...6)
    func everyStateComesBackInBothDirections(seed: Int) async throws {
        let world = try UndoWorld()
        var random = SeededGenerator(seed: seed)
        var states = [try await world.contents()]
        for _ in 1...40 {
            try await world.step("A step", anyWrite(&random), anyWrite(&random), anyWrite(&random))
            let state = try await world.contents()
            if state != states.last {
                states.append(state)
            }
        }

        for _ in 1...2 {
            for state in states.dropLast().reversed() {
                try await world.take(.undo)
                try #require(await world.contents() == state)
            }
            #expect(try await world.take(.undo) == nil)

            for state in states.dropFirst() {
                try await world.take(.redo)
                try #require(await world.contents() == state)
            }
            #expect(try await world.take(.redo) == nil)
        }
    }

    @Test func onlyANewStepEndsRedo() async throws {
        let world = try UndoWorld()
        try await world.step("Emma", addEmma)
        try await world.take(.undo)

        try await world.step("Nothing", "UPDATE books SET title = title")
        try await world.writeOutsideAnyStep("INSERT INTO books (title) VALUES ('Seeded')")
        #expect(try await world.take(.redo) == "Emma")
        #expect(try await world.texts(titles) == ["Emma", "Seeded"])

        try await world.take(.undo)
        try await world.step("Shelf", "INSERT INTO shelves VALUES ('top', NULL)")
        #expect(try await world.take(.redo) == nil)
    }

    @Test func aFailedWriteLeavesNoStepAndRecordingGoesOn() async throws {
        let world = try UndoWorld()

        await #expect(throws: NotesError.self) { try await world.step("Twice", addEmma, addEmma) }
        try await world.step("Once", addEmma)

        #expect(try await world.take(.undo) == "Once")
        #expect(try await world.take(.undo) == nil)
    }

    @Test func rowsAndColumnsWrittenOutsideAStepAreLeftAlone() async throws {
        let world = try UndoWorld()
        try await world.writeOutsideAnyStep("INSERT INTO books (title) VALUES ('a'), ('b'), ('c')")
        try await world.step(
            "Rate",
            "INSERT INTO ratings VALUES (1, 5), (3, 5)",
            "UPDATE books SET title = 'A' WHERE id = 1"
        )
        try await world.writeOutsideAnyStep("INSERT INTO ratings VALUES (2, 4)")
        try await world.writeOutsideAnyStep("UPDATE books SET views = 7")
        try await world.writeOutsideAnyStep("INSERT INTO covers VALUES (1)")

        try await world.take(.undo)

        #expect(try await world.texts("SELECT title || views FROM books") == ["a7", "b7", "c7"])
        #expect(try await world.texts("SELECT book || '' FROM ratings") == ["2"])
        #expect(try await world.texts("SELECT book || '' FROM covers") == ["1"])
    }

    @Test(arguments: [
        ["UPDATE books SET title = 'Mine'", "UPDATE books SET title = 'Theirs'"],
        ["UPDATE books SET title = 'Mine'", "DELETE FROM books"],
        ["DELETE FROM books", "INSERT INTO books (title) VALUES ('Emma')"],
        ["DELETE FROM books", "INSERT INTO books (id, title) VALUES (1, 'Other')"],
        ["INSERT INTO books (title) VALUES ('Mine')", "INSERT INTO covers VALUES (2)"],
    ])
    func undoRefusesToHarmALaterWrite(stepAndLaterWrite: [String]) async throws {
        let world = try UndoWorld()
        try await world.writeOutsideAnyStep(addEmma)
        try await world.step("Mine", SQL(stringLiteral: stepAndLaterWrite[0]))
        try await world.writeOutsideAnyStep(SQL(stringLiteral: stepAndLaterWrite[1]))
        let before = try await world.contents()

        let result = await world.log.take(.undo, allowing: .anyStep)

        #expect(result.failure?.cause.hasPrefix("“Mine” cannot be undone") == true)
        #expect(try await world.contents() == before)
        await #expect(throws: NotesError.self) {
            try await world.writeOutsideAnyStep("INSERT INTO covers VALUES (99)")
        }
    }

    @Test func derivedTablesHearWhichRowsWereRestored() async throws {
        let heard = Mutex<[[Int]]>([])
        let world = try UndoWorld { connection, restored in
            let ids: [Int] = try restored.keys(in: "books")
            heard.withLock { $0.append(ids) }
            try connection.execute("DELETE FROM covers WHERE book NOT IN (SELECT id FROM books)")
        }
        try await world.writeOutsideAnyStep(addEmma)
        try await world.step("Two", "INSERT INTO books (title) VALUES ('a'), ('b')")
        try await world.writeOutsideAnyStep("INSERT INTO covers VALUES (2)")

        try await world.take(.undo)
        try await world.take(.redo)

        #expect(heard.withLock { $0 } == [[2, 3], [2, 3]])
    }

    @Test func anotherProcessesStepNeedsConsent() async throws {
        let screen = try UndoWorld()
        let command = try UndoWorld(in: screen.folder)
        try await command.step("Emma", addEmma)

        let asked = try await screen.log.take(.undo, allowing: .ownStep).get()
        guard case .needsConsent(let first) = asked else { throw NotesError.refused }
        try await command.take(.undo)
        try await command.take(.redo)
        let askedAgain = try await screen.log.take(.undo, allowing: .step(first)).get()
        guard case .needsConsent(let second) = askedAgain else { throw NotesError.refused }

        #expect(second.token != first.token)
        #expect(await screen.log.take(.undo, allowing: .step(second)) == .success(.done(second)))
        _ = await command.log.take(.redo, allowing: .ownStep)
        #expect(try await screen.texts(titles).isEmpty)
        _ = await screen.log.take(.redo, allowing: .ownStep)
        #expect(try await screen.texts(titles) == ["Emma"])
    }

    @Test func stepsOfTheFirstReleaseWorkAfterAColumnWasAdded() async throws {
        let firstRelease = Migration(
            "first-release",
            """
            CREATE TABLE undo_steps (id INTEGER PRIMARY KEY, summary TEXT);
            CREATE TABLE undo_marks (step INTEGER, source TEXT, last_id INTEGER);
            CREATE TABLE undo_rows (step INTEGER, source TEXT, id INTEGER, content TEXT);
            INSERT INTO books (id, title, views) VALUES (2, 'gone', 0), (1, 'new', 9);
            DELETE FROM books WHERE id = 2;
            INSERT INTO undo_steps VALUES (1, 'Added'), (2, 'Edited');
            INSERT INTO undo_marks VALUES (1, 'books', 0);
            INSERT INTO undo_rows VALUES
                (2, 'books', 1, '{"id":1,"title":"old"}'), (2, 'books', 2, '{"id":2,"title":"gone"}');
            """
        )
        let world = try UndoWorld(
            migrations: [UndoWorld.schema, firstRelease, .undoLog, .adoptFirstUndoLog]
        )
        let books: SQL = "SELECT title || views FROM books ORDER BY id"
        try await world.writeOutsideAnyStep(addEmma)

        #expect(try await world.take(.undo) == "Edited")
        #expect(try await world.texts(books) == ["old9", "gone0", "Emma0"])
        #expect(try await world.take(.undo) == "Added")
        #expect(try await world.texts(books) == ["Emma0"])

        try await world.take(.redo)
        try await world.take(.redo)
        #expect(try await world.texts(books) == ["new9", "Emma0"])
    }

    @Test func aColumnAddedAfterAStepKeepsItsValue() async throws {
        let old = try UndoWorld()
        try await old.writeOutsideAnyStep(addEmma)
        try await old.step("Rename", "UPDATE books SET title = 'Other'")
        let addYear = Migration(
            "year",
            "ALTER TABLE books ADD year INT; UPDATE books SET year = 1815"
        )
        let new = try UndoWorld(in: old.folder, migrations: [UndoWorld.schema, .undoLog, addYear])

        try await new.take(.undo)

        #expect(try await new.texts("SELECT title || year FROM books") == ["Emma1815"])
    }

    @Test func anImportIsRecordedAsOneRange() async throws {
        let world = try UndoWorld()

        try await world.step("Import", "INSERT INTO books (title) VALUES ('a'), ('b'), ('c')")

        #expect(try await world.texts("SELECT source FROM undo_log_rows").isEmpty)
        #expect(try await world.texts("SELECT source FROM undo_log_ranges") == ["books"])
    }

    private func anyWrite(_ random: inout SeededGenerator) -> SQL {
        let number = random.number(in: 1...9)
        let word = random.pick(["a", "b", "it's", "[1]", "7", "é\"\n"])
        let other = random.pick(["a", "b", "c"])
        return random.pick([
            "INSERT OR IGNORE INTO books (title) VALUES (\(word))",
            "REPLACE INTO books (title, score) VALUES (\(word), \(0.1 * Double(number)))",
            "UPDATE OR IGNORE books SET title = \(word), views = views + 1 WHERE id % 3 = 0",
            "DELETE FROM books WHERE id % 9 = \(number)",
            "REPLACE INTO ratings SELECT id, \(number) FROM books WHERE id % 2 = \(number % 2)",
            "REPLACE INTO shelves VALUES (\(word), \(other))",
            "UPDATE OR IGNORE shelves SET name = \(other) WHERE name = \(word)",
            "INSERT OR IGNORE INTO places SELECT name, id FROM shelves, books",
            "INSERT INTO remarks VALUES (\(word))",
            "DELETE FROM remarks WHERE text = \(word)",
        ])
    }
}
