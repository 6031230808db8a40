import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Poetry

@MainActor
struct PassagesReducerTests {
    let passage: Passage
    let store: TestStore<PassagesReducer>

    init() async throws {
        let library = try await TestLibrary(.fake, holding: [Samples.song.toPoem()])
        passage = try await library.keepPassage.execute("Song", lineNumbers: 3...3, note: nil).get()
        let reducer = PassagesReducer(
            listPassages: library.listPassages,
            removePassages: RemovePassagesUseCase(passages: library.passages)
        )
        store = TestStore(reducer, state: PassagesReducer.State(passages: ListState([passage])))
    }

    @Test func opensThePoemAtThePassage() {
        store.send(.passageTapped)
        store.send(.exportTapped)

        #expect(store.routes == [.read(passage.poemAtFirstLine), .export([passage])])
        #expect(passage.poemAtFirstLine.excerpt?.lineIndex == 3)
    }

    @Test func removesAtOnceAndSaysWhat() async throws {
        store.send(.removeTapped)
        try await store.commit()

        try await store.receive { $0.passages = ListState([]) }
        #expect(store.notices == ["Removed passage #1, from “Song”."])
    }
}
