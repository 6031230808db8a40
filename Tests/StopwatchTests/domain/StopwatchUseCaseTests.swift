import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

struct StopwatchUseCaseTests {
    let world = TestWorld()

    @Test func aPauseIsNotCounted() async throws {
        try await world.perform(.start)
        world.clock.advance(by: .seconds(2))

        try await world.perform(.pause)
        world.clock.advance(by: .seconds(60))
        try await world.perform(.resume)
        world.clock.advance(by: .seconds(1))

        #expect(try await world.mainReading().elapsed == .seconds(3))
    }

    @Test(arguments: [StopwatchAction.pause, .resume, .lap, .reset])
    func onlyStartWorksBeforeARun(action: StopwatchAction) async {
        let result = await world.actions.perform(action, on: .main)

        #expect(result.failure == .wrongStatus(.main, .initial))
    }

    @Test func aRunningStopwatchCannotStartAgain() async throws {
        try await world.perform(.start)

        let result = await world.actions.perform(.start, on: .main)

        #expect(result.failure == .wrongStatus(.main, .running))
    }

    @Test func aLapWhilePausedChangesNothing() async throws {
        try await world.perform(.start)
        let paused = try await world.perform(.pause)

        let result = await world.actions.perform(.lap, on: .main)

        #expect(result.failure == .wrongStatus(.main, .paused))
        #expect(try await world.mainReading() == paused)
    }

    @Test func settingTheWallClockChangesNothingWithinOneBoot() async throws {
        try await world.perform(.start)
        world.clock.advance(by: .seconds(5))

        world.clock.shiftWallClock(by: .seconds(-3600))

        #expect(try await world.mainReading().elapsed == .seconds(5))
    }

    @Test func afterARebootTheWallClockServesAndNeverGoesNegative() async throws {
        try await world.perform(.start)

        world.clock.reboot(after: .seconds(90))
        #expect(try await world.mainReading().elapsed == .seconds(90))

        world.clock.shiftWallClock(by: .seconds(-3600))
        #expect(try await world.mainReading().elapsed == .zero)
    }

    @Test func resetFilesTheRun() async throws {
        try await world.perform(.start)
        world.clock.advance(by: .seconds(4))

        let reading = try await world.perform(.reset)

        #expect(reading.status == .initial)
        #expect(try await world.history().map(\.elapsed) == [.seconds(4)])
    }

    @Test func theListHasMainFirstAndThenTheOthersByName() async throws {
        try await world.perform(.start, on: StopwatchName("walk"))
        try await world.perform(.start, on: StopwatchName("bake"))

        let readings = try await world.listStopwatches.execute().get()

        #expect(readings.map(\.name.text) == ["main", "bake", "walk"])
    }

    @Test func anUnknownNameCannotBeRemoved() async throws {
        let name = try StopwatchName("tea")

        let result = await world.removeStopwatch.execute(name)

        #expect(result.failure == .notFound(name))
    }

    @Test func anExportHasTheOldestRunFirst() async throws {
        for name in [try StopwatchName("walk"), try StopwatchName("bake")] {
            try await world.perform(.start, on: name)
            try await world.perform(.reset, on: name)
        }
        let exporter = FakeHistoryExporter()
        let exportHistory = ExportHistoryUseCase(listHistory: world.listHistory, exporter: exporter)

        _ = try await exportHistory.execute(to: "runs.csv").get()

        #expect(await exporter.files == ["runs.csv": "walk\nbake"])
    }

    @Test(arguments: 1...10)
    func theShownLapsAddUpToTheShownTotal(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        let actions: [StopwatchAction] = [.lap, .lap, .pause, .resume]
        try await world.perform(.start)

        for _ in 1...30 {
            world.clock.advance(by: .milliseconds(random.number(in: 1...99_999)))
            // Some actions do not fit the status and are refused, as they would be for a user.
            _ = await world.actions.perform(random.pick(actions), on: .main)
        }

        let reading = try await world.mainReading()
        let laps = reading.laps.all + [reading.currentLap]
        let hundredths = laps.map { $0.time.milliseconds / 10 }
        #expect(hundredths.reduce(0, +) == reading.elapsed.milliseconds / 10)
    }
}
