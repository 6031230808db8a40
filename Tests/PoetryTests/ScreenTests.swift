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

        await app.press("d", "y", "j")

        #expect(!app.screen.contains(title))
        #expect(app.screen.contains("Today's poem"))
    }

    @Test func searchesAsYouTypeAndOpensTheResult() async throws {
        await app.press("/", "n", "i", "g")
        try app.expectFrame("search")

        await app.press(.down, .enter, "f")
        #expect(app.screen.contains("★ Favourite"))

        await app.press("d", "y")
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

    private func addPoems(count: Int) async throws {
        let poems = try (1...count).map { try Samples.poem("Song \($0)") }
        _ = try await SQLitePoemStore(database: app.platform.database).add(poems) { _ in }.get()
    }
}
