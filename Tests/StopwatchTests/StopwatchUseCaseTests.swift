import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

struct StopwatchUseCaseTests {
    let clock = ManualClock()
    let stopwatches = FakeStopwatchRepository()

    var timer: TimerService { TimerService(time: clock) }
    var actions: StopwatchActions { StopwatchActions(stopwatches: stopwatches, timer: timer) }
    var countdown: StartCountdownUseCase {
        StartCountdownUseCase(stopwatches: stopwatches, timer: timer)
    }

    func reading() async throws -> Reading {
        try await ReadStopwatchUseCase(stopwatches: stopwatches, timer: timer).execute(.main).get()
    }

    @Test func aPauseIsNotCounted() async throws {
        _ = try await actions.start.execute(.main).get()
        clock.advance(by: .seconds(2))
        _ = try await actions.pause.execute(.main).get()
        clock.advance(by: .seconds(60))
        _ = try await actions.resume.execute(.main).get()
        clock.advance(by: .seconds(1))
        #expect(try await reading().elapsed == .seconds(3))
    }

    @Test func anActionThatDoesNotFitTheStatusChangesNothing() async throws {
        for execute in [
            actions.pause.execute, actions.resume.execute, actions.lap.execute,
            actions.reset.execute,
        ] {
            #expect(await execute(.main).failure == .wrongStatus(.main, .initial))
        }
        _ = try await actions.start.execute(.main).get()
        #expect(await actions.start.execute(.main).failure == .wrongStatus(.main, .running))
        let paused = try await actions.pause.execute(.main).get()
        #expect(await actions.lap.execute(.main).failure == .wrongStatus(.main, .paused))
        #expect(try await reading() == paused)
    }

    @Test func settingTheWallClockChangesNothingWithinOneBoot() async throws {
        _ = try await actions.start.execute(.main).get()
        clock.advance(by: .seconds(5))
        clock.shiftWallClock(by: .seconds(-3600))
        #expect(try await reading().elapsed == .seconds(5))
    }

    @Test func afterARebootTheWallClockServesAndNeverGoesNegative() async throws {
        _ = try await actions.start.execute(.main).get()
        clock.reboot(after: .seconds(90))
        #expect(try await reading().elapsed == .seconds(90))
        clock.shiftWallClock(by: .seconds(-3600))
        #expect(try await reading().elapsed == .zero)
    }

    @Test func resetFilesTheRun() async throws {
        _ = try await actions.start.execute(.main).get()
        clock.advance(by: .seconds(4))
        #expect(try await actions.reset.execute(.main).get().status == .initial)
        #expect(try await stopwatches.history().get().map(\.elapsed) == [.seconds(4)])
    }

    @Test func aCountdownStopsAtZeroAndMakesRoomForTheNext() async throws {
        _ = try await countdown.execute(.main, length: CountdownLength("90")).get()
        #expect(
            try await countdown.execute(.main, length: CountdownLength("5")).failure
                == .inUse(.main)
        )
        clock.advance(by: .seconds(500))
        #expect(try await reading().elapsed == .seconds(90))
        #expect(await actions.lap.execute(.main).failure == .countdownIsDone(.main))
        _ = try await countdown.execute(.main, length: CountdownLength("5")).get()
        #expect(try await stopwatches.history().get().map(\.limit) == [.seconds(90)])
    }

    @Test func aCountdownIsAnnouncedAsItRunsOut() async throws {
        _ = try await countdown.execute(.main, length: CountdownLength("1")).get()
        let list = ListStopwatchesUseCase(stopwatches: stopwatches, timer: timer)
        var alerts = WatchCountdownsUseCase(list: list, time: clock).execute().makeAsyncIterator()
        await clock.waitForSleepers()
        clock.advance(by: .seconds(1))
        #expect(try await alerts.next()?.get().isDone == true)
    }

    @Test(arguments: 1...10)
    func theShownLapsAddUpToTheShownTotal(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        _ = try await actions.start.execute(.main).get()
        for _ in 1...30 {
            clock.advance(by: .milliseconds(random.number(in: 1...99_999)))
            _ = await random.pick([
                actions.lap.execute, actions.lap.execute, actions.pause.execute,
                actions.resume.execute,
            ])(.main)
        }
        let reading = try await reading()
        let hundredths = (reading.laps.all + [reading.currentLap]).map { $0.time.milliseconds / 10 }
        #expect(hundredths.reduce(0, +) == reading.elapsed.milliseconds / 10)
    }
}
