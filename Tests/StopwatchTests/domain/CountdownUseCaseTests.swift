import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

struct CountdownUseCaseTests {
    let world = TestWorld()

    var watchCountdowns: WatchCountdownsUseCase {
        WatchCountdownsUseCase(listStopwatches: world.listStopwatches, time: world.clock)
    }

    @Test func aRunningCountdownIsNotReplaced() async throws {
        try await world.countDown(from: "90")

        let result = await world.startCountdown.execute(.main, .length(try TimerLength("5")))

        #expect(result.failure == .inUse(.main))
    }

    @Test func aCountdownStopsAtZero() async throws {
        try await world.countDown(from: "90")

        world.clock.advance(by: .seconds(500))

        #expect(try await world.mainReading().elapsed == .seconds(90))
        #expect(await world.actions.perform(.lap, on: .main).failure == .countdownIsDone(.main))
    }

    @Test func aFinishedCountdownIsFiledToMakeRoomForTheNext() async throws {
        try await world.countDown(from: "90")
        world.clock.advance(by: .seconds(500))

        try await world.countDown(from: "5")

        #expect(try await world.history().map(\.countdown) == [.seconds(90)])
    }

    @Test func aCountdownIsAnnouncedAsItRunsOut() async throws {
        try await world.countDown(from: "1")
        var alerts = watchCountdowns.execute().makeAsyncIterator()

        await letASecondPass()

        #expect(try await alerts.next()?.get().isDone == true)
    }

    @Test func aPassingFailureIsToldOnceAndDoesNotSilenceTheCountdown() async throws {
        try await world.countDown(from: "3")
        var alerts = watchCountdowns.execute().makeAsyncIterator()

        await world.clock.waitForSleepers()
        await world.repository.fail(with: TestWorld.diskFailure)
        await letASecondPass()
        await letASecondPass()
        await world.clock.waitForSleepers()
        await world.repository.fail(with: nil)
        await letASecondPass()

        #expect(await alerts.next()?.failure == TestWorld.diskFailure)
        #expect(try await alerts.next()?.get().isDone == true)
    }

    @Test func waitingDoesNotTakeAnotherCountdownForItsOwn() async throws {
        let awaited = try await world.countDown(from: "25m")
        world.clock.advance(by: .seconds(1))
        try await world.perform(.reset)
        try await world.countDown(from: "5")
        world.clock.advance(by: .seconds(5))
        let awaitCountdown = AwaitCountdownUseCase(
            readStopwatch: world.readStopwatch,
            time: world.clock
        )

        let result = await awaitCountdown.execute(awaited.stopwatch) { _ in }

        #expect(result.failure == .countdownWasReset(.main))
    }

    private func letASecondPass() async {
        await world.clock.waitForSleepers()
        world.clock.advance(by: .seconds(1))
    }
}
