import CoreDomain
import CorePresentation
import TestSupport
import Testing

@MainActor
struct StoreTests {
    struct Log: Reducer {
        enum Event: Sendable {
            case load(Int)
            case commit(Int)
            case answered(Int)
        }

        let clock: ManualClock

        func reduce(_ state: inout [Int], _ event: Event) -> Effect<Event, Never> {
            switch event {
            case .load(let seconds): return .load { await answer(after: seconds) }
            case .commit(let seconds): return .commit { await answer(after: seconds) }
            case .answered(let seconds): state.append(seconds)
            }
            return .none
        }

        /// It answers even when cancelled, as a slow server might.
        private func answer(after seconds: Int) async -> Event {
            _ = await clock.sleep(for: .seconds(seconds))
            return .answered(seconds)
        }
    }

    let clock = ManualClock()

    @Test func aLoadReplacesTheOneBeforeIt() async {
        let store = Store(Log(clock: clock), state: [])
        store.send(.load(5))
        await clock.waitForSleepers()
        store.send(.load(0))
        while store.isLoading { await Task.yield() }
        #expect(store.state == [0])
    }

    @Test func commitsRunInOrderAndOutliveTheScreenWhileLoadsDoNot() async {
        let store = Store(Log(clock: clock), state: [])
        for event in [Log.Event.commit(2), .commit(0), .load(1)] { store.send(event) }
        await clock.waitForSleepers(2)
        store.close()
        clock.advance(by: .seconds(2))
        await store.commits.finish()
        #expect(store.state == [2, 0])
    }
}
