import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct ReportReducerTests {
    let world = TestWorld()
    let store: TestStore<ReportReducer>

    init() async throws {
        let reducer = ReportReducer(reportTime: world.reportTime, time: world.clock)
        store = TestStore(reducer, state: ReportReducer.State())

        let length = try TimerLength("1h")
        _ = await world.addRun.execute(.main, length: length, on: world.clock.today, at: nil)
    }

    @Test func opensOnTheLastWeekByNameAndSwitchesToDays() async throws {
        let week = DayRange.lastDays(7, upTo: world.clock.today)

        store.refresh()
        try await receiveReport(of: week, by: .name)

        store.send(.groupingTapped) { $0.grouping = .day }
        try await receiveReport(of: week, by: .day)
    }

    @Test func chosenDatesAreAPeriodUntilTheUserMovesOn() async throws {
        let today = DayRange.lastDays(1, upTo: world.clock.today)
        let chosen = DayRange(first: world.clock.today, last: nil)

        store.send(.datesChosen(chosen)) { $0.period = .custom(chosen) }
        try await receiveReport(of: chosen, by: .name)

        store.send(.nextPeriodTapped) { $0.period = .today }
        try await receiveReport(of: today, by: .name)

        store.send(.datesTapped)
        #expect(store.routes == [.dates(today)])
    }

    @Test func showsAFailureInPlaceOfTheChart() async throws {
        await world.runs.fail(with: TestWorld.diskFailure)

        store.refresh()
        try await store.receive { $0.groups.receive(.failure(TestWorld.diskFailure)) }
    }

    private func receiveReport(of range: DayRange, by grouping: TimeReport.Grouping) async throws {
        let report = try await world.reportTime.execute(range).get()
        try await store.receive { state in
            state.report = report
            state.groups = ListState(report.groups(by: grouping))
        }
    }
}
