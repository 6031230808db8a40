import CorePresentation
import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct LapsReducerTests {
    let world = TestWorld()
    let store: TestStore<LapsReducer>

    init() {
        let reducer = LapsReducer(name: .main, readStopwatch: world.readStopwatch)
        store = TestStore(reducer, state: LapsReducer.State())
    }

    @Test func listsTheRecordedLapsAndTheOneUnderWay() async throws {
        try await world.perform(.start)
        world.clock.advance(by: .seconds(20))
        try await world.perform(.lap)
        world.clock.advance(by: .seconds(5))
        let reading = try await world.mainReading()

        store.refresh()
        try await store.receive { state in
            state.reading = reading
            state.laps = ListState([
                Lap(number: 1, time: .seconds(20), total: .seconds(20)),
                Lap(number: 2, time: .seconds(5), total: .seconds(25)),
            ])
        }
        store.send(.list(.moved(Move(by: 1)))) { $0.laps.select(2) }
    }

    @Test func showsAFailureInPlaceOfTheLaps() async throws {
        await world.repository.fail(with: TestWorld.diskFailure)

        store.refresh()
        try await store.receive { $0.laps.receive(.failure(TestWorld.diskFailure)) }
    }
}
