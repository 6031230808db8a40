import TestSupport
import Testing

@testable import CorePresentation

@MainActor
struct PaletteReducerTests {
    @Test func aChoiceThatIsTypedAheadWaitsForTheBestAnswer() async throws {
        let action = PaletteEntry(title: "fill every row now", source: "This screen") {}
        let thing = PaletteEntry(title: "Fern", source: "Plants") {}
        let found = PaletteEntry.numbering([thing], wasFound: true)
        let source = PaletteSource(name: "Plants") { _, _ in [thing] }
        let reducer = PaletteReducer(entries: [action], sources: [source])
        let store = TestStore(reducer, state: reducer.initialState)

        store.send(.queryEdited(.insert("fern"))) { state in
            state.query = TextInput("fern")
            state.answers = [.loading]
        }
        store.send(.chooseTapped) { $0.choosesOnArrival = true }
        try await store.receive { state in
            state.answers = [.loaded(found)]
            state.entries = ListState(found + reducer.knownEntries)
            state.choosesOnArrival = false
        }

        #expect(store.routes.map(\.title) == ["Fern"])
    }
}
