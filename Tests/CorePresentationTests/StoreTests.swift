import CorePresentation
import Observation
import TestSupport
import Testing

@MainActor
struct StoreTests {
    struct CountViewModel: ViewModel {
        let store: Store<LogReducer>

        var viewState: Int { store.state.count }
    }

    let clock = ManualClock()
    let store: Store<LogReducer>

    init() {
        store = Store(LogReducer(clock: clock), state: [])
    }

    @Test func aLoadReplacesTheOneBeforeIt() async {
        store.send(.load(seconds: 5))
        await clock.waitForSleepers()

        store.send(.load(seconds: 0))
        while store.isLoading {
            await Task.yield()
        }

        #expect(store.state == [0])
    }

    @Test func commitsRunInOrderAndOutliveTheScreenWhileLoadsDoNot() async {
        store.send(.commit(seconds: 2))
        store.send(.commit(seconds: 0))
        store.send(.load(seconds: 1))
        await clock.waitForSleepers(2)

        store.close()
        clock.advance(by: .seconds(2))
        await store.commits.finish()

        #expect(store.state == [2, 0])
    }

    @Test func observersOfTheStoreAndOfItsViewModelHearOfAChange() async {
        let model = CountViewModel(store: store)

        await confirmation(expectedCount: 2) { changed in
            _ = withObservationTracking({ store.state }, onChange: { changed() })
            _ = withObservationTracking({ model.viewState }, onChange: { changed() })

            store.send(.answered(seconds: 1))
        }
    }
}
