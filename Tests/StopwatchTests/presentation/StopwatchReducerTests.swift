import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct StopwatchReducerTests {
    let world = TestWorld()
    let store: TestStore<StopwatchReducer>

    init() async throws {
        let reducer = StopwatchReducer(
            actions: world.actions,
            removeStopwatch: world.removeStopwatch,
            setNotifying: world.setNotifying,
            armAlarms: world.armAlarms,
            observeStopwatches: ObserveStopwatchesUseCase(
                repository: world.repository,
                timer: world.timer
            ),
            observeTime: ObserveTimeUseCase(timer: world.timer)
        )
        store = TestStore(reducer, state: StopwatchState())
        try await reload()
    }

    @Test func ticksOnlyWhileRunning() async throws {
        let clock = world.clock
        let running = Stopwatch(name: .main, startedAt: clock.now.wall, runningSince: clock.now)
        #expect(!store.isLoading(StopwatchReducer.ticks))

        store.send(.toggleTapped) { $0.pendingWrites = 1 }
        try await store.commit { state in
            state.pendingWrites = 0
            state.readings = .loaded([running.reading(at: clock.now)])
        }
        try await store.receive()
        try await store.receive(StopwatchReducer.ticks)

        // The next tick comes late, and still shows the true time.
        await clock.waitForSleepers()
        clock.advance(by: .milliseconds(97))
        try await store.receive(StopwatchReducer.ticks) { state in
            state.readings = .loaded([running.reading(at: clock.now)])
        }
        #expect(clock.sleeps.first == .milliseconds(90))
        #expect(store.state.shown?.elapsed == .milliseconds(97))
    }

    @Test func aRefusedActionBecomesANotice() async throws {
        store.send(.lapTapped) { $0.pendingWrites = 1 }
        try await store.commit { $0.pendingWrites = 0 }

        #expect(store.notices == ["The stopwatch has not been started. Start it first."])
    }

    @Test func aFailedWriteBecomesANotice() async throws {
        await world.repository.fail(with: TestWorld.diskFailure)

        store.send(.toggleTapped) { $0.pendingWrites = 1 }
        try await store.commit { $0.pendingWrites = 0 }

        #expect(store.notices == [TestWorld.diskFailure.message])
    }

    @Test func aLapRightAfterAStartBelongsToTheNewRun() async throws {
        let now = world.clock.now
        var stopwatch = Stopwatch(name: .main, startedAt: now.wall, runningSince: now)

        store.send(.toggleTapped) { $0.pendingWrites = 1 }
        store.send(.lapTapped) { $0.pendingWrites = 2 }
        try await store.commit { state in
            state.pendingWrites = 1
            state.readings = .loaded([stopwatch.reading(at: now)])
        }
        stopwatch.splits = [.zero]
        try await store.commit { state in
            state.pendingWrites = 0
            state.readings = .loaded([stopwatch.reading(at: now)])
        }

        #expect(store.notices.isEmpty)
    }

    @Test func nextAndPreviousGoRound() async throws {
        let tea = try StopwatchName("tea")
        let walk = try StopwatchName("walk")
        try await world.perform(.start, on: tea)
        try await world.perform(.start, on: walk)
        try await reload()

        store.send(.nextTapped) { $0.selectedName = tea }
        store.send(.nextTapped) { $0.selectedName = walk }
        store.send(.nextTapped) { $0.selectedName = .main }
        store.send(.previousTapped) { $0.selectedName = walk }
        store.send(.previousTapped) { $0.selectedName = tea }
    }

    @Test func onlyACountdownOpensTheFormToExtendIt() {
        store.send(.extendTapped)

        #expect(store.routes.isEmpty)
        #expect(store.notices == [StopwatchError.notACountdown(.main).message])
    }

    @Test func routesCarryTheShownName() {
        store.send(.lapsTapped)
        store.send(.countdownTapped)

        #expect(store.routes == [.laps(.main), .countdown(suggestedName: .main)])
    }

    @Test func aCountdownIsOfferedAnotherNameWhileTheStopwatchIsInUse() async throws {
        try await world.perform(.start)
        try await reload()

        store.send(.countdownTapped)

        #expect(store.routes == [.countdown(suggestedName: .countdown)])
    }

    /// Refreshes the screen, and expects it to show what the repository holds.
    private func reload() async throws {
        let readings = try await world.listStopwatches.execute().get()
        store.refresh()
        try await store.receive { $0.readings = .loaded(readings) }
    }
}
