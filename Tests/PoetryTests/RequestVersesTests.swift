import TestSupport
import Testing

@testable import Poetry

/// The left side of the hexagon: three drivers, one core.
@MainActor
struct RequestVersesTests {
    @Test func aTestACommandAndAScreenGetTheSamePoem() async throws {
        let app = try TestApp(PoetryFeature.self)
        let shortest = "First Frost"

        let verses: any RequestVerses = PoetryReader(poems: BuiltInPoems())
        #expect(try await verses.randomPoem(by: "satchel", maxLines: 3).get().title == shortest)

        #expect(
            try await app.run("random", "--author", "satchel", "--max-lines", "3").text.hasPrefix(
                shortest
            )
        )

        await app.open()
        await app.press("n")
        await app.fill("satchel", "3")
        #expect(app.screen.contains(shortest))
        try app.expectFrame("reader")
    }
}
