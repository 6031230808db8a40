import CoreNetwork
import TestSupport
import Testing

@testable import Movies

/// The screens, driven by keys.
@MainActor
struct MoviesScreenTests {
    let app: TestApp<MoviesFeature>

    init() async throws {
        app = try TestApp(MoviesFeature.self)
        await app.open()
    }

    @Test func searchesAsYouTypeAndOffersTheQueryAgain() async throws {
        await app.press("/", "g", "o", "d")
        try app.expectFrame("results")
        await app.press(.enter, .escape)
        try app.expectFrame("suggestions")
        await app.press(.enter, .enter)

        #expect(app.screen.contains("Movies › Godzilla (1954)"))

        await app.press(.escape, "/", "x", .control("r"), .enter)
        try #require(app.screen.contains("The Godfather Part II"))
    }

    @Test func scrollingFetchesFurtherPages() async throws {
        await app.press("t", .enter)

        #expect(app.screen.contains("20 films so far"))

        await app.press(.down)

        #expect(app.screen.contains("40 films so far"))
    }

    @Test func endGoesToTheLastMatch() async throws {
        await app.press("t", .enter, .end)

        let lastRow = app.screen.split(separator: "\n").last { $0.contains(/[0-9]{4}\s\s/) }
        #expect(!app.screen.contains("so far"))
        #expect(lastRow?.hasPrefix(" ›") == true)
    }

    @Test func aViewingCanBeLoggedEditedAndDeleted() async throws {
        await app.fill("alien")
        await app.press("a", .enter, "l")
        await app.fill("2030-01-01", "4.5", "Still tense.", "cinema")
        await app.press(.enter)

        #expect(app.screen.contains("2030-01-01 is in the future"))

        await app.fill("yesterday")
        await app.press(.enter, .enter, .enter, .enter)
        try app.expectFrame("details")
        await app.press("e")
        await app.fill("none", "3")
        await app.press(.enter, .enter, .enter)

        #expect(app.screen.contains("No date · ★★★ · cinema"))

        await app.press("d", "r")
        await app.fill("none")

        #expect(app.screen.contains("Not seen yet"))
    }

    @Test func importsAsksAndShowsTheLists() async throws {
        await app.press(.tab)
        try app.expectFrame("empty-watchlist")
        await app.press("i")
        await app.fill(try app.folder.write("films.csv", LetterboxdImportTests.films))
        await app.press(.enter, .enter)

        #expect(app.screen.contains("Choose watchlist or watched"))

        await app.press(.right, .enter, .enter)

        #expect(app.screen.contains("Imported 1 film: 1 on the watchlist."))

        try await app.run("import", app.folder.write("diary.csv", LetterboxdImportTests.diary))
        await app.press(.enter, "p")

        #expect(app.screen.contains("Ridley Scott"))

        await app.press(.escape, "d", .tab)
        try app.expectFrame("diary")
        await app.press("/", "V", "H", "S", .enter)

        #expect(app.screen.contains("1 viewing\n"))

        await app.press("s")
        try app.expectFrame("statistics")
    }

    @Test func logsInAndMarksAFallback() async throws {
        let answers = [HTTPResponse(#"{"success": true}"#), TMDBTests.page(TMDBTests.zorb)]
        let app = try TestApp(
            MoviesFeature.self,
            clock: ManualClock(skipsSleeps: true),
            http: FakeTransport(answers: answers.map(Result.success))
        )
        await app.open()
        await app.press(.pageDown, .enter)
        await app.fill(World.apiKey, "zorb")

        #expect(app.screen.contains("Results from TMDB."))

        await app.press(.escape, .enter)
        try app.expectFrame("cached")
    }
}
