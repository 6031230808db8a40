import CorePresentation
import TestSupport
import Testing

@testable import Poetry

@MainActor
struct PoetsReducerTests {
    let bronte = Poet(name: Samples.bronte, poemCount: 1)
    let clare = Poet(name: Samples.clare, poemCount: 1)
    let store: TestStore<PoetsReducer>

    init() async throws {
        let poems = [try Samples.song.toPoem(), try Samples.cafe.toPoem()]
        let library = try await TestLibrary(.fake, holding: poems)
        store = TestStore(
            PoetsReducer(listPoets: library.listPoets, listPoems: library.listPoems),
            state: PoetsReducer.State()
        )
    }

    @Test func opensTheSelectedPoet() async throws {
        store.refresh()
        try await store.receive { $0.poets = ListState([bronte, clare]) }

        store.send(.list(.moved(Move(by: 1)))) { $0.poets.select(clare.id) }
        let song = try Samples.song.toPoem()
        try await store.receive(PoetsReducer.detailsLoad) { $0.details = .loaded([song.listing]) }
        store.send(.poetTapped)
        store.send(.exportAllTapped)

        #expect(store.routes == [.poems(by: Samples.clare), .exportAll])
    }

    @Test func typingNarrowsTheList() async throws {
        let typing = SearchEvent.edit(.insert("cla"))

        store.send(.searchChanged(typing)) { $0.search.apply(typing) }

        try await store.receive { $0.poets = ListState([clare]) }
        store.skip(PoetsReducer.detailsLoad)
    }

    @Test func aNameThatFitsNoOneLeavesNothingToOpen() async throws {
        let typing = SearchEvent.edit(.insert("homer"))
        store.send(.searchChanged(typing)) { $0.search.apply(typing) }
        try await store.receive { $0.poets = ListState([]) }

        store.send(.poetTapped)

        #expect(store.routes.isEmpty)
    }
}
