import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct StopwatchScreenTests {
    let app: TestApp<StopwatchFeature>

    init() async throws {
        app = try TestApp(StopwatchFeature.self)
        await app.open()
    }

    @Test func startsReady() throws {
        try app.expectFrame("ready")
    }

    @Test func showsTheLastLapsAndThenAllOfThem() async throws {
        await runThreeLapsAndPause()
        try app.expectFrame("paused")

        await app.press(.enter)
        try app.expectFrame("laps")
    }

    @Test func aResetRunIsInHistoryAndCanBeExported() async throws {
        await runThreeLapsAndPause()

        await app.press("r", "h")
        try app.expectFrame("history")

        await app.press("x")
        await app.fill(app.folder.path("runs.csv"))
        #expect(try app.folder.read("runs.csv").hasSuffix("40210,,3,12340 9870 15000\n"))
    }

    @Test func historySaysHowManyLapsItLeavesOut() async {
        await app.press(" ")
        for _ in 1...43 {
            app.clock.advance(by: .seconds(1))
            await app.press("l")
        }

        await app.press("r", "h")

        #expect(app.screen.contains("An export also has the 3 later laps."))
    }

    @Test func aCountdownFormShowsItsErrorByTheField() async throws {
        await app.press("c")

        await app.fill("soon", "Tea")
        try app.expectFrame("countdown-form")

        await app.fill("3m", "Tea")
        app.clock.advance(by: .seconds(60))
        await app.refresh()
        try app.expectFrame("countdown")
    }

    @Test func namedStopwatchesRunSideBySideAndCanBeRemoved() async throws {
        await app.press(" ", "n")
        await app.fill("reading")
        #expect(app.screen.contains(" reading 00:00   main 00:00"))

        await app.press("d")
        #expect(app.screen.contains("Removed 'reading'."))
        #expect(try await app.run("list").text.hasSuffix("main  00:00.00  running"))
    }

    private func runThreeLapsAndPause() async {
        await app.press(" ")
        for milliseconds in [12_340, 9870, 15_000] {
            app.clock.advance(by: .milliseconds(milliseconds))
            await app.press("l")
        }
        app.clock.advance(by: .seconds(3))
        await app.press(" ")
    }
}
