import CoreDomain
import TestSupport
import Testing

@testable import Poetry

@MainActor
struct LibraryCommandTests {
    let app: TestApp<PoetryFeature>
    let bookPath: String

    init() throws {
        var book = SampleBook()
        for title in ["THE LANE", "DUSK", "DAWN"] {
            book.addPoem(title)
        }
        app = try TestApp(PoetryFeature.self)
        bookPath = try app.folder.write("book.txt", book.text)
    }

    @Test func aDryRunListsThePoemsAndAddsNothing() async throws {
        let report = try await app.run("import", bookPath, "--dry-run", "--skip", "1")

        #expect(report.text.contains("1  The Lane  John Clare      9  left out"))
        #expect(report.text.contains("Would import 2 poems."))
        #expect(try await app.run("books").json.text == "[]")
    }

    @Test func theUserOverrulesTheSplit() async throws {
        try await app.run("import", bookPath, "--skip", "1", "--join", "3")

        #expect(
            try await app.run("books").json.text
                == #"[{"title":"Hedge Songs","author":"John Clare","poems":1}]"#
        )
        #expect(try await app.run("show", "dusk").text.contains("\n\nDawn\n\nWren 5 sings"))
    }

    @Test func aCorrectionThatCannotBeMadeIsRefused() async {
        #expect(
            await app.refusal("import", bookPath, "--skip", "4")?.hasPrefix("There is no poem 4")
                == true
        )
        #expect(
            await app.refusal("import", bookPath, "--join", "1")?.hasPrefix("No poem comes before")
                == true
        )
        #expect(
            await app.refusal("import", bookPath, "--skip", "3-1")?.contains("not a range") == true
        )
    }

    @Test func aJSONExportKeepsTheBook() async throws {
        let path = app.folder.path("book.json")
        let other = try TestApp(PoetryFeature.self)
        try await app.run("import", bookPath)

        try await app.run("export", "--book", "hedge", "--output", path)
        try await other.run("import", path)

        let listed = try await app.run("list", "--book", "hedge").text
        #expect(try await other.run("list", "--book", "hedge").text == listed)
    }

    @Test func aCorrectedPoemKeepsItsFavouriteAndItsPassages() async throws {
        try await app.run("favorite", "heron")
        try await app.run("keep", "heron", "--lines", "3-4", "--note", "Patience")

        try await app.run("edit", "heron", "--title", "Egret", "--author", "Someone")

        let passages = try await app.run("passages", "--search", "patience")
        #expect(
            passages.text.contains(
                "going somewhere.\n\nAll morning\n    — Someone, “Egret”, lines 3–4"
            )
        )
        #expect(try await app.run("favorites").text.contains("x65zctxfem  Someone  Egret"))
        #expect(try await app.run("search", "egret").text.contains("x65zctxfem"))
    }

    @Test func undoBringsBackAPoemWithItsPassagesAndItsPlaceInTheSearch() async throws {
        try await app.run("keep", "heron", "--lines", "1")
        try await app.run("remove", "heron", "kettle")

        let undone = try await app.run("undo")

        #expect(undone.text.contains("Removed 2 poems"))
        #expect(try await app.run("search", "heron").text.contains("x65zctxfem"))
        #expect(try await app.run("passages").text.contains("All morning"))
    }

    @Test func anImportCanBeUndoneAndRedone() async throws {
        try await app.run("import", bookPath)

        try await app.run("undo")
        #expect(try await app.run("search", "wren").json.text == "[]")
        #expect(try await app.run("authors").json.text == #"[{"name":"Satchel","poems":20}]"#)

        try await app.run("redo")
        #expect(try await app.run("search", "wren").text.contains("The Lane"))
    }

    @Test func aShellCompletesPoetsBooksAndTitles() async throws {
        try await app.run("import", bookPath)

        #expect(try await app.completions(of: "--author", in: "random").contains("John Clare"))
        #expect(try await app.completions(of: "--book", in: "list") == ["Hedge Songs"])
        #expect(try await app.completions(of: "POEM", in: "show").contains("The Lane"))
    }

    @Test func theCardShowsThePoemThatTodayGets() async throws {
        let card = try await app.feature.card()

        #expect(try await app.run("today").text.hasSuffix(card.text))
    }

    @Test func opensTheSecondSchema() async throws {
        let app = try TestApp(PoetryFeature.self, stored: "schema-2")

        #expect(try await app.run("list", "--book", "river").text.contains("Heron"))
        #expect(try await app.run("passages").text.contains("Note: Patience"))
    }
}
