import TestSupport
import Testing

@testable import Movies

/// Taking back and repeating every kind of change.
@MainActor
struct UndoTests {
    let app: TestApp<MoviesFeature>

    init() async throws {
        app = try TestApp(MoviesFeature.self)
        try await app.run("add", "Zorb", "--year", "2001", "--director", "Ann Lee")
        try await app.run("add", "Zorb", "--year", "2002")
        try await app.run("log", "zorb 2001", "--rating", "3")
        try await app.run("list", "create", "Noir")
        try await app.run("list", "add", "Noir", "zorb 2001", "1")
    }

    /// All that a user can see of the diary, the lists and the search indexes.
    func everything() async throws -> [String] {
        [
            try await app.run("export", "--format", "json").text,
            try await app.run("list", "show").text,
            try await app.run("search", "zorb").text,
            try await app.run("search", "ann lee").text,
            try await app.feature.summary().text,
        ]
    }

    func expectUndoAndRedo(of command: [String]) async throws {
        let before = try await everything()
        try await app.run(words: command)
        let after = try await everything()
        #expect(after != before)

        try await app.run("undo")
        #expect(try await everything() == before)

        try await app.run("redo")
        #expect(try await everything() == after)
    }

    @Test(arguments: [
        ["watchlist", "add", "1", "2"],
        ["rate", "zorb 2001", "none"],
        ["log", "1", "2"],
        ["diary", "edit", "1", "--note", "Odd"],
        ["diary", "remove", "1"],
        ["merge", "zorb 2001", "zorb 2002"],
        ["add", "Zorb Again", "--director", "Ann Lee"],
        ["list", "create", "Other"],
        ["list", "rename", "Noir", "Dark"],
        ["list", "move", "Noir", "1", "1"],
        ["list", "remove", "Noir", "1"],
        ["list", "delete", "Noir"],
    ])
    func takesBackACommand(command: [String]) async throws {
        try await expectUndoAndRedo(of: command)
    }

    @Test func takesBackAWholeImport() async throws {
        try app.folder.write("export/diary.csv", LetterboxdImportTests.diary)
        try app.folder.write("export/lists/a.csv", ListTests.letterboxdList)

        try await expectUndoAndRedo(of: ["import", app.folder.path("export")])
    }

    @Test func saysWhatItTookBack() async throws {
        #expect(try await app.run("undo").text.contains("Put 2 films on Noir"))
    }
}
