import CoreFeature
import CorePresentation
import TestSupport
import Testing

@testable import App

@MainActor
struct MenuReducerTests {
    private let firstCard = MenuReducer.cardLoad(ofFeature: 0)

    private func makeStore(of types: any Feature.Type...) -> TestStore<MenuReducer> {
        let container = AppContainer.sample(of: types)
        let features = container.modules.map { $0.makeFeature() }
        let reducer = MenuReducer(features: features, time: container.time)
        return TestStore(reducer, state: reducer.initialState)
    }

    @Test func aSummaryIsLoadedAndThenItsCard() async throws {
        let store = makeStore(of: GardenFeature.self)

        store.refresh()

        try await store.receive { $0.summaries[0] = .loaded(Summary("3 herbs")) }
        try await store.receive(firstCard) { $0.cards[0] = .loaded(GardenFeature.card) }
        #expect(!store.isLoading(MenuReducer.ticks))
    }

    @Test func aSummaryThatFailsSaysWhy() async throws {
        let store = makeStore(of: CellarFeature.self)

        store.refresh()

        try await store.receive { state in
            state.summaries[0] = .failed("The cellar is flooded. Pump it out.")
        }
        store.skip(firstCard)
    }

    @Test func aTickingSummaryIsAskedForUntilItStops() async throws {
        let store = makeStore(of: KettleFeature.self)

        store.refresh()

        try await store.receive { $0.summaries[0] = .loaded(KettleFeature.heating) }
        try await store.receive(MenuReducer.ticks) { state in
            state.summaries[0] = .loaded(KettleFeature.boiled)
        }
        store.skip(firstCard)
        #expect(!store.isLoading(MenuReducer.ticks))
    }

    @Test func openingAFeatureSelectsIt() {
        let store = makeStore(of: GardenFeature.self, CellarFeature.self)

        store.send(.featureTapped(1)) { $0.entries.select(1) }
        store.send(.offerTapped(0, shortcut: "s")) { $0.entries.select(0) }

        #expect(store.routes == [.feature(1, shortcut: nil), .feature(0, shortcut: "s")])
    }

    @Test func backupAndDoctorOpenTheirScreens() {
        let store = makeStore(of: GardenFeature.self)

        store.send(.backupTapped)
        store.send(.doctorTapped)

        #expect(store.routes == [.backup, .doctor])
    }
}
