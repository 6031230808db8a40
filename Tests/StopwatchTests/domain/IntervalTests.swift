import TestSupport
import Testing

@testable import Stopwatch

struct IntervalTests {
    let world = TestWorld()

    @Test(arguments: [
        (0, "running, work, round 1 of 4"),
        (25, "running, rest, round 1 of 4"),
        (30, "running, work, round 2 of 4"),
        (129, "running, rest, round 4 of 4"),
        (130, "done, countdown of 2:10:00"),
    ])
    func aPomodoroIsWorkedOutFromTheClock(minutes: Int, status: String) async throws {
        _ = await world.startCountdown.execute(.main, .intervals(.pomodoro))

        world.clock.reboot(after: .seconds(minutes * 60))

        #expect(try await world.mainReading().statusText == status)
    }

    @Test func intervalsEndWithWork() {
        let plan = IntervalPlan(work: .seconds(40), rest: .seconds(20), rounds: 2)

        #expect(plan.phaseEnds == [.seconds(40), .seconds(60), .seconds(100)])
    }

    @Test func anExtensionGoesToThePhaseUnderWay() async throws {
        let plan = IntervalPlan(work: .seconds(40), rest: .seconds(20), rounds: 2)
        _ = await world.startCountdown.execute(.main, .intervals(plan))
        world.clock.advance(by: .seconds(45))

        let reading = try await world.extend(by: "10")

        #expect(reading.stopwatch.phaseEnds == [.seconds(40), .seconds(70), .seconds(110)])
        #expect(reading.remaining == .seconds(65))
    }

    @Test func aFinishedCountdownIsExtendedFromNow() async throws {
        try await world.countDown(from: "1m")
        world.clock.advance(by: .seconds(600))

        let reading = try await world.extend(by: "5m")

        #expect(reading.isRunning)
        #expect(reading.remaining == .seconds(300))
    }

    @Test func aPlainStopwatchCannotBeExtended() async throws {
        try await world.perform(.start)

        await #expect(throws: StopwatchError.notACountdown(.main)) {
            try await world.extend(by: "5m")
        }
    }
}
