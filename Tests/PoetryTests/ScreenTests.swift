import CoreDatabase
import CorePresentation
import TestSupport
import Testing

@testable import Poetry

@MainActor
struct ScreenTests {
    let app: TestApp<PoetryFeature>

    init() async throws {
        app = try TestApp(PoetryFeature.self)
        await app.open()
    }

    @Test func opensOnTodaysPoemAndMovesOnWhenItIsRemoved() async throws {
        let todaysPoem = try await app.run("today").text
        let title = try #require(todaysPoem.split(separator: "\n").first)
        #expect(app.screen.contains(title))
        #expect(app.screen.contains("Today's poem"))

        await app.press("d", "j")

        #expect(!app.screen.contains(title))
        #expect(app.screen.contains("Today's poem"))
    }

    @Test func searchesAsYouTypeAndOpensTheResult() async throws {
        await app.press("/", "n", "i", "g")
        try app.expectFrame("search")

        await app.press(.down, .enter, "f")
        #expect(app.screen.contains("★ Favourite"))

        await app.press("d")
        #expect(app.screen.contains("/ nig"))
        #expect(app.screen.contains("Removed"))
    }

    @Test func browsesByPoetAndExportsTheList() async throws {
        await app.press("p", .enter, "f")
        try app.expectFrame("poems")

        await app.press("x")
        await app.fill(app.folder.path("out.md"))

        #expect(try app.folder.read("out.md").hasPrefix("# A Stone from the Beach\n\nby Satchel\n"))
    }

    @Test func importsALongPoemAndOpensItAtTheLineThatWasFound() async throws {
        let enoughToWrap = String(repeating: " and on", count: 15)
        let verses = (1...1500).map { number in
            "Verse \(number)" + (number.isMultiple(of: 7) ? enoughToWrap : "")
        }
        let path = try app.folder.write("epic.txt", verses.joined(separator: "\n"))

        await app.press("i")
        await app.fill(path, "Epic", "Homer")
        #expect(app.screen.contains("Imported “Epic” by Homer"))

        await app.press(.enter, "/", .paste("verse 900"), .enter, .enter)
        #expect(app.screen.contains("Verse 900"))

        await app.press(.up)
        #expect(app.screen.contains("Verse 900"))

        await app.press(.end)
        #expect(app.screen.contains("Verse 1500"))
    }

    @Test func resultsGrowAsTheSelectionNearsTheirEnd() async throws {
        try await addPoems(count: 70)

        await app.press("/", .paste("clare"))
        #expect(app.screen.contains("30+ poems"))

        await app.press(.pageDown, .pageDown, .pageDown)
        #expect(app.screen.contains("70 poems"))
    }

    @Test func theScreenAndTheCommandSayWhenResultsArePartlyRanked() async throws {
        let warning = "Only 4,000 matches were ranked by phrase."
        try await addPoems(count: SearchRanking.standard.phraseCandidateLimit + 1)

        await app.press("/", .paste("line clare"))
        let report = try await app.run("search", "line clare", "--limit", "1")

        #expect(app.screen.contains(warning))
        #expect(report.warnings.first?.hasPrefix(warning) == true)
    }

    @Test func reviewsABookAndReadsItInOrder() async throws {
        var book = SampleBook()
        for title in ["THE LANE", "DUSK", "DAWN"] {
            book.addPoem(title)
        }

        await app.press("i")
        await app.fill(try app.folder.write("book.txt", book.text), "", "")
        #expect(app.screen.contains("Found 3 poems"))

        await app.press(.down, "d", .enter)
        #expect(app.screen.contains("Imported 2 poems."))

        await app.press(.enter, "b", .enter, .enter, .right)
        #expect(app.screen.contains("No. 3 in Hedge Songs"))
    }

    @Test func keepsAPassageAndCopiesItWithItsCredit() async throws {
        await app.press("/", .paste("heron"), .enter, .enter, .home)

        await app.press("m", " ", " ", .enter)
        await app.fill("Patience")
        await app.press(.escape, .escape, .escape, "a", "y")

        #expect(app.screen.contains("Patience"))
        #expect(
            app.desktop.clipboard
                == "All morning\n    the river has been\n    — Satchel, “Heron”, lines 1–2"
        )
    }

    @Test func removesTheMarkedPoemsAsOneStep() async {
        await app.press("p", .enter, "M", "M", "d")
        #expect(app.screen.contains("18 poems"))

        await app.press("u")
        #expect(app.screen.contains("20 poems"))
    }

    @Test func aProsePoemWrapsInTheMiddleOfAWideWindow() async throws {
        let prose = "Tide\nby Ann Lee\n\n" + String(repeating: "ebbing ", count: 60)
        try await app.run("import", app.folder.write("tide.txt", prose))

        await app.press("/", .paste("ann lee"), .enter, .enter)

        let rows = app.screen(.wide).split(separator: "\n").filter { $0.contains("ebbing") }
        let margins = rows.map { row in row.prefix { $0 == " " }.count }
        #expect(margins == [30, 34, 34, 34, 34])
    }

    @Test func aWideWindowShowsTheSelectedPoem() async {
        await app.press("p", .enter, .down, .down, .down)

        #expect(app.screen(.wide).contains("Someone has gone over the garden"))
    }

    @Test func thePaletteOpensAPoemToCorrect() async throws {
        await app.press(.control("p"), .paste("first frost"), .enter, "e")
        await app.fill("Rime", "Satchel")

        #expect(app.screen.contains("The poem is now “Rime” by Satchel."))
    }

    private func addPoems(count: Int) async throws {
        let poems = try (1...count).map { try Samples.poem("Song \($0)") }
        let database = app.platform.database
        let store = SQLitePoemStore(
            database: database,
            undoLog: UndoLog(library: database, label: \.label)
        )
        _ = try await store.add(poems, isUndoable: false) { _ in }.get()
    }
}
