import CorePresentation
import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct StopwatchReducerTests {
    let clock = ManualClock()
    let store: TestStore<StopwatchReducer>

    init() async throws {
        let (stopwatches, timer) = (FakeStopwatchRepository(), TimerService(time: clock))
        let reducer = StopwatchReducer(
            actions: StopwatchActions(stopwatches: stopwatches, timer: timer),
            remove: RemoveStopwatchUseCase(stopwatches: stopwatches, timer: timer),
            observeStopwatches: ObserveStopwatchesUseCase(stopwatches: stopwatches, timer: timer),
            observeTime: ObserveTimeUseCase(timer: timer)
        )
        store = TestStore(reducer, state: .init())
        store.refresh()
        try await store.receive {
            $0.readings = .loaded([Stopwatch(name: .main).reading(at: clock.now)])
        }
    }

    @Test func ticksEveryTenMillisecondsOnlyWhileRunning() async throws {
        #expect(!store.isLoading(StopwatchReducer.ticks))
        let running = Stopwatch(name: .main, startedAt: clock.now.wall, runningSince: clock.now)
        store.send(.toggle)
        try await store.commit()
        try await store.receive { $0.readings = .loaded([running.reading(at: clock.now)]) }
        try await store.receive(StopwatchReducer.ticks)

        // The tick comes late, and still shows the true time.
        await clock.waitForSleepers()
        clock.advance(by: .milliseconds(17))
        try await store.receive(StopwatchReducer.ticks) {
            $0.readings = .loaded([running.reading(at: clock.now)])
        }
        #expect(clock.sleeps.first == .milliseconds(10))
        #expect(store.state.selected?.elapsed == .milliseconds(17))
    }

    @Test func aRefusedActionBecomesANotice() async throws {
        store.send(.lap)
        try await store.commit()
        #expect(store.notices == ["The stopwatch has not been started. Start it first."])
    }

    @Test func routesCarryTheSelectedName() {
        store.send(.showLaps)
        store.send(.countdown)
        #expect(store.routes == [.laps(.main), .countdown(.main)])
    }
}
