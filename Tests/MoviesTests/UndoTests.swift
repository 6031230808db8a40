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
            try await app.run("browse", "--sort", "score", "--limit", "3").json.text,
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
        ["rate", "1", "2", "4.5"],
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

    @Test func takesBackACatalogueThatAddsAndChangesFilms() async throws {
        let films = """
            [{"title": "Zorb", "year": 2001, "runtime": 90}, {"title": "Zorb 2", "cast": "Ann Lee"}]
            """

        try await expectUndoAndRedo(of: ["catalog", "import", app.folder.write("a.json", films)])
    }

    @Test func takesBackIMDbsFilmsAndLaterItsScores() async throws {
        let basics = try app.folder.write(
            "basics.tsv",
            imdbBasics("tt1|movie|Zorb|2001", "tt2|movie|Zorb 2|2005")
        )
        let header = "tconst\taverageRating\tnumVotes\n"
        let old = try app.folder.write("old.tsv", header + "tt1\t7.0\t10\ntt2\t6.1\t20\n")
        let new = try app.folder.write("new.tsv", header + "tt1\t5.5\t30\ntt2\t8.2\t25\n")
        let before = try await everything()

        try await expectUndoAndRedo(of: ["catalog", "import", basics, "--ratings", old])
        try await expectUndoAndRedo(of: ["catalog", "import", new])
        try await app.run("undo")

        #expect(try await app.run("undo").text == "Undone: Imported the catalogue basics.tsv.")
        #expect(try await everything() == before)
    }

    @Test func saysWhatItTookBack() async throws {
        #expect(try await app.run("undo").text.contains("Put 2 films on Noir"))
    }
}
