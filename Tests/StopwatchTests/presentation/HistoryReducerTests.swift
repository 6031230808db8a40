import CorePresentation
import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct HistoryReducerTests {
    let world = TestWorld()
    let store: TestStore<HistoryReducer>

    init() {
        let reducer = HistoryReducer(
            listHistory: world.listHistory,
            removeRuns: RemoveRunsUseCase(runs: world.runs)
        )
        store = TestStore(reducer, state: HistoryReducer.State())
    }

    @Test func listsTheNewestRunFirst() async throws {
        for seconds in [10, 20] {
            try await world.perform(.start)
            world.clock.advance(by: .seconds(seconds))
            try await world.perform(.reset)
        }
        let entries = try await world.listHistory.execute().get()

        store.refresh()
        try await store.receive { $0.entries = ListState(entries) }
        #expect(store.state.entries.selected?.run.elapsed == .seconds(20))

        store.send(.list(.moved(Move(by: 1)))) { $0.entries.select(1) }
        #expect(store.state.entries.selected?.run.elapsed == .seconds(10))
    }

    @Test func showsAFailureInPlaceOfTheRuns() async throws {
        await world.runs.fail(with: TestWorld.diskFailure)

        store.refresh()
        try await store.receive { $0.entries.receive(.failure(TestWorld.diskFailure)) }
    }

    @Test func removingSaysWhatWent() async throws {
        try await world.perform(.start)
        try await world.perform(.reset)
        let entries = try await world.listHistory.execute().get()
        store.send(.entriesLoaded(.success(entries))) { $0.entries = ListState(entries) }

        store.send(.removeTapped)
        try await store.commit()
        try await store.receive { $0.entries = ListState([]) }

        #expect(store.notices == ["Removed run #1."])
    }

    @Test func exportOpensItsForm() {
        store.send(.exportTapped)

        #expect(store.routes == [.export])
    }
}
