import TestSupport
import Testing

@testable import Stopwatch

/// The whole feature, with stand-ins for other processes. A test runs `ring` where one would.
@MainActor
struct RingingTests {
    let processes = FakeProcesses(installed: ["/bin/sh", "notify-send"])
    let app: TestApp<StopwatchFeature>

    init() throws {
        let clock = ManualClock(skipsSleeps: true)
        app = try TestApp(StopwatchFeature.self, clock: clock, processes: processes)
    }

    @Test func theNameReachesTheUsersCommandOnlyInAVariable() async throws {
        try app.configure("stopwatch.on-done", to: "play bell.wav")
        try await app.run("countdown", "2", "--notify", "--name", "it's $tea")

        try await app.run("ring")

        #expect(processes.backgroundCommands == [["stopwatch", "ring"]])
        #expect(processes.launches.map(\.arguments) == [["-c", "play bell.wav"]])
        #expect(processes.launches.first?.environment["SATCHEL_TIMER"] == "it's $tea")
    }

    @Test func theSettingMakesEveryCountdownNotify() async throws {
        try app.configure("stopwatch.notify", to: "on")
        try await app.run("countdown", "2")

        try await app.run("ring")

        #expect(processes.launches.map(\.program) == ["notify-send"])
        #expect(processes.launches.first?.arguments.last == "The countdown is done.")
    }

    @Test(arguments: ["resume", "toggle", "undo"])
    func aProcessWaitsAgainAfter(command: String) async throws {
        try await app.run("countdown", "1m", "--notify")
        try await app.run("pause")

        try await app.run(command)

        #expect(processes.backgroundCommands.count == 2)
    }

    @Test func undoingAResetDoesNotRingASecondTime() async throws {
        try await app.run("countdown", "2", "--notify")
        try await app.run("ring")
        try await app.run("reset")

        try await app.run("undo")
        try await app.run("ring")

        #expect(processes.launches.count == 1)
    }

    @Test func theUserIsToldAtTheStartIfNothingCanRing() async throws {
        let app = try TestApp(StopwatchFeature.self)

        let report = try await app.run("countdown", "2", "--notify")

        #expect(report.warnings.first?.hasPrefix("Nothing can ring") == true)
    }

    @Test func theScreenArmsTheAlarmToo() async throws {
        let app = try TestApp(StopwatchFeature.self, processes: processes)
        try await app.run("countdown", "1m")
        await app.open()

        await app.press("b")
        #expect(app.screen.contains("It will ring even with no window open."))

        await app.press(" ", " ")
        #expect(processes.backgroundCommands.count == 2)
    }
}
