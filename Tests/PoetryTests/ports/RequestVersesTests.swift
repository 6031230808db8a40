import TestSupport
import Testing

@testable import Poetry

/// The driving side of the hexagon: three drivers ask one core for the same poem.
@MainActor
struct RequestVersesTests {
    let shortestTitle = "First Frost"

    @Test func aTestDrivesTheCore() async throws {
        let verses: any RequestVerses = PoetryReader(source: BuiltInPoems())

        let poem = await verses.randomPoem(matching: PoemFilter(poet: "satchel", maxLines: 3))

        #expect(try poem.get().title == shortestTitle)
    }

    @Test func aCommandDrivesTheCore() async throws {
        let app = try TestApp(PoetryFeature.self)

        let report = try await app.run("random", "--author", "satchel", "--max-lines", "3")

        #expect(report.text.hasPrefix(shortestTitle))
    }

    @Test func aScreenDrivesTheCore() async throws {
        let app = try TestApp(PoetryFeature.self)
        await app.open()

        await app.press("n")
        await app.fill("satchel", "3")

        #expect(app.screen.contains(shortestTitle))
        try app.expectFrame("reader")
    }
}
