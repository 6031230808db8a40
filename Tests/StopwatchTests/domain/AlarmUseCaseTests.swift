import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

struct AlarmUseCaseTests {
    let world = TestWorld()

    @Test func aCountdownRingsOnceAndTheProcessEnds() async throws {
        let world = TestWorld(clock: ManualClock(skipsSleeps: true))
        try await world.countDown(from: "3", notifying: true)

        try await world.ringAlarms.execute().get()
        try await world.ringAlarms.execute().get()

        #expect(world.ringer.rings.map(\.elapsed) == [.seconds(3)])
        #expect(await world.armAlarms.execute().isEmpty)
        #expect(world.waiter.startCount == 0)
    }

    @Test func everyPhaseRings() async throws {
        let world = TestWorld(clock: ManualClock(skipsSleeps: true))
        let plan = IntervalPlan(work: .seconds(4), rest: .seconds(2), rounds: 2)
        _ = await world.startCountdown.execute(.main, .intervals(plan), notifying: true)

        try await world.ringAlarms.execute().get()

        let times = world.ringer.rings.map(\.elapsed).sorted()
        #expect(times == [.seconds(4), .seconds(6), .seconds(10)])
    }

    @Test(arguments: [StopwatchAction.pause, .reset])
    func theProcessEndsSilentlyAfter(action: StopwatchAction) async throws {
        try await world.countDown(from: "3", notifying: true)
        async let waiting = world.ringAlarms.execute()
        await world.clock.waitForSleepers()

        try await world.perform(action)
        world.clock.advance(by: .seconds(10))

        try await waiting.get()
        #expect(world.ringer.rings.isEmpty)
    }

    @Test func theProcessFollowsAnExtension() async throws {
        try await world.countDown(from: "3", notifying: true)
        async let waiting = world.ringAlarms.execute()
        await world.clock.waitForSleepers()

        try await world.extend(by: "5")
        world.clock.advance(by: .seconds(3))
        await world.clock.waitForSleepers()
        world.clock.advance(by: .seconds(5))

        try await waiting.get()
        #expect(world.ringer.rings.map(\.elapsed) == [.seconds(8)])
    }

    @Test func anAlarmThatARebootCutOffIsToldAtTheNextChance() async throws {
        try await world.countDown(from: "5m", notifying: true)
        world.clock.reboot(after: .seconds(3900))

        let warnings = await world.armAlarms.execute()
        try await world.ringAlarms.execute().get()

        #expect(warnings.message == "Missed: The countdown is done. That was 1h ago.")
        #expect(world.waiter.startCount == 1)
        #expect(world.ringer.rings.count == 1)
        #expect(await world.armAlarms.execute().isEmpty)
    }

    @Test func onlyACountdownThatNotifiesGetsAProcess() async throws {
        try await world.countDown(from: "3")
        _ = await world.armAlarms.execute()
        #expect(world.waiter.startCount == 0)

        _ = await world.setNotifying.execute(.main, isOn: true)
        _ = await world.armAlarms.execute()
        #expect(world.waiter.startCount == 1)
    }

    @Test func switchingNotifyingOnDoesNotRingForAnEarlierPhase() async throws {
        _ = await world.startCountdown.execute(.main, .intervals(.pomodoro))
        world.clock.advance(by: .seconds(26 * 60))

        let reading = try await world.setNotifying.execute(.main, isOn: true).get()

        #expect(reading.dueAlarm == nil)
        #expect(reading.elapsed == .seconds(26 * 60))
    }

    @Test func aRingThatCannotWorkIsToldBeforeAndAfter() async throws {
        let world = TestWorld(
            clock: ManualClock(skipsSleeps: true),
            ringer: FakeRinger(isAble: false)
        )
        let countdown = try await world.countDown(from: "3", notifying: true)

        let before = await world.armAlarms.execute(for: countdown)
        try await world.ringAlarms.execute().get()
        let after = await world.armAlarms.execute()

        #expect(before == [.nothingCanRing])
        #expect(after == [.ringingFailed(.main, FakeRinger.failure)])
    }
}
