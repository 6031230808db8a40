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
        #expect(app.screen.contains(" main 00:00  [reading 00:00]"))

        await app.press("d")
        #expect(app.screen.contains("Removed 'reading'."))
        #expect(try await app.run("list").text.hasSuffix("main  00:00.00  running"))
    }

    @Test func aPomodoroShowsItsPhaseAndCanBeExtended() async {
        await app.press("p", .enter, .enter, .enter, .enter, .enter)
        app.clock.advance(by: .seconds(26 * 60))

        await app.press("e", .enter)

        #expect(app.screen.contains("09:00.00  running, rest, round 1 of 4"))
        #expect(app.screen(.wide).contains("2026-03-14 14:15:00"))
    }

    @Test func aCountdownCanEndAtATimeOfDay() async {
        await app.press("c")

        await app.fill("at 12:30", "lunch")

        #expect(app.screen.contains("30:00.00  running"))
    }

    @Test func aClickOnATabShowsThatStopwatchAndItsTimeCanBeCopied() async throws {
        try await app.run("countdown", "3m", "--name", "tea")
        await app.refresh()

        try await app.click(on: "tea 03:00")
        await app.press("y")

        #expect(app.desktop.clipboard == "03:00.00")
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
