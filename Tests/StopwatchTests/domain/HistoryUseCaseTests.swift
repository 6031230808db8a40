import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

/// The clock starts at noon on 2026-03-14.
struct HistoryUseCaseTests {
    let world = TestWorld()

    @Test func aRunAcrossMidnightCountsOnEachDayWithoutItsPause() async throws {
        try await runOvernight()

        #expect(try await dailyTimes() == ["2026-03-14 30m", "2026-03-15 2h"])
    }

    @Test func shorteningARunTakesTimeFromItsEnd() async throws {
        try await runOvernight()

        _ = await world.editRun.execute(1, RunEdit(length: try TimerLength("40m")))

        #expect(try await dailyTimes() == ["2026-03-14 30m", "2026-03-15 10m"])
    }

    @Test func movingARunMovesItsShares() async throws {
        try await runOvernight()

        _ = await world.editRun.execute(1, RunEdit(day: CalendarDay("2026-01-31")))

        #expect(try await dailyTimes() == ["2026-01-31 30m", "2026-02-01 2h"])
    }

    @Test func aRunWithOnlyADateCountsOnThatDayUntilItGetsAStart() async throws {
        let length = try TimerLength("30h")
        _ = await world.addRun.execute(.main, length: length, on: world.clock.today, at: nil)
        #expect(try await dailyTimes() == ["2026-03-14 30h"])

        _ = await world.editRun.execute(1, RunEdit(startTime: try TimeOfDay("8:00")))
        #expect(try await dailyTimes() == ["2026-03-14 16h", "2026-03-15 14h"])
    }

    @Test func aRangeCountsOnlyItsOwnDays() async throws {
        try await runOvernight()

        let report = await world.reportTime.execute(.lastDays(1, upTo: world.clock.today))

        #expect(try report.get().total == .seconds(7200))
    }

    @Test func anEditOfARunThatHasChangedWritesNothing() async throws {
        try await runOvernight()
        let seen = try await world.history()[0]
        _ = await world.editRun.execute(1, RunEdit(name: .countdown))

        _ = await world.editRun.execute(1, RunEdit(length: try TimerLength("1")), seen: seen)

        #expect(try await world.history().map(\.elapsed) == [seen.elapsed])
    }

    @Test(arguments: 1...10)
    func theDaysAddUpToTheRuns(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        for _ in 1...40 {
            world.clock.advance(by: .milliseconds(random.number(in: 1...99_999_999)))
            // Some actions do not fit the status and are refused, as they would be for a user.
            _ = await world.actions.perform(
                random.pick([.start, .pause, .resume, .reset]),
                on: .main
            )
        }
        _ = await world.editRun.execute(1, RunEdit(length: try TimerLength("\(seed * 7)h")))

        let report = try await world.reportTime.execute(.all).get()

        #expect(report.total == (try await world.history()).map(\.elapsed).reduce(.zero, +))
    }

    /// Runs from 23:00 to 23:30, and from 08:00 to 10:00 the next morning.
    private func runOvernight() async throws {
        world.clock.advance(by: .seconds(11 * 3600))
        try await world.perform(.start)
        world.clock.advance(by: .seconds(1800))
        try await world.perform(.pause)
        world.clock.advance(by: .seconds(8.5 * 3600))
        try await world.perform(.resume)
        world.clock.advance(by: .seconds(7200))
        try await world.perform(.reset)
    }

    private func dailyTimes() async throws -> [String] {
        let shares = try await world.reportTime.execute(.all).get().shares
        return shares.map { share in "\(share.day) \(TimeMapper.withUnits(share.time))" }
    }
}
