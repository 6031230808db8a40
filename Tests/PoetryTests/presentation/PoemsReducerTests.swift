import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Poetry

@MainActor
struct PoemsReducerTests {
    let scope = PoemScope(poet: Samples.clare)
    let song: Poem
    let library: TestLibrary
    let store: TestStore<PoemsReducer>

    /// Each test starts on the open list of a poet who has one poem.
    init() async throws {
        song = try Samples.song.toPoem()
        library = try await TestLibrary(.fake, holding: [song, Samples.cafe.toPoem()])
        let reducer = PoemsReducer(
            findPoem: library.findPoem,
            listPoems: library.listPoems,
            searchPoems: library.searchPoems,
            setFavorite: library.setFavorite,
            removePoems: library.removePoems
        )
        store = TestStore(reducer, state: PoemsReducer.State(scope: scope))

        store.refresh { _ = $0.poems.reloadPages() }
        try await store.receive { $0.poems.receive(page: page(of: [song])) }
        try await store.receive(PoemsReducer.detailsLoad) { [song] in $0.details = .loaded(song) }
    }

    @Test func opensAndExportsWhatItLists() {
        store.send(.poemTapped)
        store.send(.exportTapped)

        let order = ReadingOrder(scope: scope)
        #expect(
            store.routes == [
                .read(song.listing, in: order), .export(ExportSelection(scope: scope)),
            ]
        )
    }

    @Test func typingSearchesWithinTheScope() async throws {
        let typing = SearchEvent.edit(.insert("sings"))

        store.send(.searchChanged(typing)) { state in
            state.search.apply(typing)
            _ = state.poems.restartPages()
        }

        try await store.receive { $0.poems.receive(page: page(of: [])) }
    }

    @Test func remembersThatResultsArePartlyRanked() throws {
        let results = SearchResults(page: try page(of: [song]).get(), isPartlyRanked: true)

        store.send(.poemsLoaded(.success(results))) { $0.isPartlyRanked = true }
        store.skip(PoemsReducer.detailsLoad)
    }

    @Test func aToggleDoesWhatTheRowOfferedAfterAChangeElsewhere() async throws {
        try await library.store.setFavorite([song.listing], to: true).get()

        store.send(.favoriteTapped)
        try await store.commit { _ = $0.poems.reloadPages() }

        try await store.receive { $0.poems.receive(page: page(of: [song.asFavorite])) }
        try await store.receive(PoemsReducer.detailsLoad) { $0.details = .loaded(song.asFavorite) }
        #expect(store.notices == ["“Song” is now a favourite."])
    }

    @Test func aRemovalTakesThePoemThatWasShown() async throws {
        let newcomer = try Samples.poem("Dusk")
        store.send(.removeTapped)
        try await library.add([newcomer])
        store.send(.poemsLoaded(.success(SearchResults(page: try page(of: [newcomer]).get())))) {
            $0.poems.receive(page: page(of: [newcomer]))
        }

        try await store.commit { _ = $0.poems.reloadPages() }

        try await store.receive { $0.poems.receive(page: page(of: [newcomer])) }
        try await store.receive(PoemsReducer.detailsLoad) { $0.details = .loaded(newcomer) }
        #expect(store.notices == ["Removed “Song” by John Clare."])
    }

    @Test func saysWhenThePoemWasGoneAndLeavesAPoetWithoutPoems() async throws {
        try await library.store.remove([song.listing]).get()

        store.send(.favoriteTapped)
        try await store.commit { _ = $0.poems.reloadPages() }

        try await store.receive()
        #expect(store.notices == [PoetryError.unknownPoem(song.id.text).message])
        #expect(store.wentBack)
    }

    private func page(of poems: [Poem]) -> Result<Page<PoemListing>, PoetryError> {
        .success(Page(items: poems.map(\.listing), number: 1, hasMore: false))
    }
}
