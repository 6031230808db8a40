import CoreUI
import TestSupport
import Testing

@testable import Stopwatch

/// One process has the screen open while another runs commands on the same data.
@MainActor
struct TwoProcessTests {
    let app: TestApp<StopwatchFeature>
    let other: TestApp<StopwatchFeature>

    init() async throws {
        app = try TestApp(StopwatchFeature.self)
        other = try TestApp(StopwatchFeature.self, folder: app.folder, clock: app.clock)
        await app.open()
    }

    @Test(arguments: [Key.character(" "), "l", "r", "d"])
    func aKeyLeavesAloneARunThatTheUserNeverSaw(key: Key) async throws {
        await app.press("n")
        await app.fill("tea")
        app.clock.advance(by: .seconds(5))
        try await other.run("reset", "--name", "tea")
        try await other.run("start", "--name", "tea")
        let before = try await other.run("list").json.text

        await app.press(key)

        #expect(app.screen.contains("The stopwatch 'tea' was started or reset elsewhere."))
        #expect(try await other.run("list").json.text == before)
    }

    @Test func theKeyWorksOnceTheNewRunIsShown() async throws {
        try await other.run("start")

        await app.press("r")
        #expect(app.screen.contains("was started or reset elsewhere"))

        await app.press("r")
        #expect(app.screen.contains("Filed in history."))
    }

    @Test func aPauseDoesNotUndoThePauseOfAnotherProcess() async throws {
        await app.press(" ")
        try await other.run("pause")

        await app.press(" ")

        #expect(app.screen.contains("The stopwatch is paused."))
        #expect(try await other.run("status").text == "00:00.00  paused")
    }

    @Test func aLapFromAnotherProcessIsKept() async throws {
        await app.press(" ")
        app.clock.advance(by: .seconds(1))
        try await other.run("lap")
        app.clock.advance(by: .seconds(2))

        await app.press("l")

        #expect(app.screen.contains("Lap 1  00:01.00"))
        #expect(app.screen.contains("Lap 2  00:02.00"))
    }

    @Test func theScreenSaysWhenItsStopwatchWasRemoved() async throws {
        await app.press("n")
        await app.fill("tea")

        try await other.run("remove", "tea")
        await app.refresh()

        #expect(app.screen.contains("'tea' was removed elsewhere. This is 'main'."))
    }
}
