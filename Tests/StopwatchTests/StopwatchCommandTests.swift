import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct StopwatchCommandTests {
    let app: TestApp<StopwatchFeature>

    init() throws {
        app = try TestApp(StopwatchFeature.self)
    }

    @Test func anotherProcessSeesTheSameStopwatch() async throws {
        try await app.run("start")
        app.clock.advance(by: .milliseconds(1500))
        try await app.run("lap")
        let other = try TestApp(StopwatchFeature.self, folder: app.folder, clock: app.clock)

        let status = try await other.run("status")

        let expected = """
            {"name":"main","status":"running","elapsed_ms":1500,\
            "laps":[{"number":1,"lap_ms":1500,"total_ms":1500}],\
            "countdown_ms":null,"remaining_ms":null,"done":false,\
            "phase":null,"round":null,"rounds":null,"phase_remaining_ms":null,"notify":false}
            """
        #expect(status.json.text == expected)
    }

    @Test func aCountdownCanBeWaitedFor() async throws {
        let app = try TestApp(StopwatchFeature.self, clock: ManualClock(skipsSleeps: true))

        let report = try await app.run("countdown", "3", "--wait")

        #expect(report.text == "The countdown is done.")
        #expect(app.clock.sleeps.reduce(.zero, +) == .seconds(3))
    }

    @Test func toggleStartsPausesAndResumesAndStopFiles() async throws {
        for status in ["running", "paused", "running"] {
            #expect(try await app.run("toggle").text.hasSuffix(status))
            app.clock.advance(by: .seconds(30))
        }

        #expect(try await app.run("stop").text == "Filed run #1: 1m of 'main' on 2026-03-14.")

        #expect(try await app.run("undo").text == "Undone: Filed 1m of 'main'.")
        #expect(try await app.run("status").text == "01:00.00  running")
    }

    @Test func aStatusBarGetsOneLineOrNone() async throws {
        let format = #"{"text": "{name} {time} {phase} {round}/{rounds}"}"#
        #expect(try await app.run("status", "--active", "--format", format).text.isEmpty)

        try await app.run("intervals", "40", "20", "--rounds", "3", "--name", "gym")
        app.clock.advance(by: .seconds(105))

        let line = try await app.run("status", "--active", "--format", format).text
        #expect(line == #"{"text": "gym 00:15 rest 2/3"}"#)
        #expect(await app.refusal("status", "--format", "{tim}")?.contains("{time}") == true)
    }

    @Test func aCountdownTakesALengthOrATimeButNotBoth() async throws {
        #expect(await app.refusal("countdown")?.hasPrefix("Give either") == true)
        #expect(await app.refusal("countdown", "5m", "--at", "15:00") != nil)

        #expect(try await app.run("countdown", "--at", "15:00").text.hasPrefix("3:00:00.00"))
    }

    @Test func refusalsNameTheCauseAndTheRemedy() async throws {
        let notStarted = await app.refusal("pause", "--name", "tea")
        let badLength = await app.refusal("countdown", "soon")
        let mainRemoved = await app.refusal("remove", "main")

        #expect(notStarted == "The stopwatch 'tea' has not been started. Start it first.")
        #expect(badLength?.contains("Write 25m") == true)
        #expect(mainRemoved?.contains("Reset it instead") == true)
        #expect(try await app.run("list").text.hasSuffix("main  00:00.00  ready"))
    }

    @Test func exportKeepsANameFromBecomingAFormula() async throws {
        try await app.run("start", "--name", "=1+1")
        try await app.run("remove", "=1+1")

        let csv = try await app.run("export").text

        #expect(csv.contains("\n'=1+1,2026-03-14 12:00:00,0,,0,\n"))
    }

    @Test func theMenuShowsTheRunningTime() async throws {
        #expect(try await app.feature.summary() == .init("Ready"))

        try await app.run("start")
        app.clock.advance(by: .seconds(75))

        #expect(try await app.feature.summary() == .init("01:15 running", isTicking: true))
    }
}
