import CorePresentation
import TestSupport
import Testing

@testable import Movies

@MainActor
struct SearchReducerTests {
    let movies = MoviesContainer.fake()

    func receiveResults(for text: String, in store: TestStore<SearchReducer>) async throws {
        let found = try await movies.searchMovies.execute(.init(text: text)).get()
        try await store.receive(SearchReducer.searchLoad) { state in
            state.results.add(found)
            state.movies = ListState(found.page.items)
            state.isSearching = false
            state.isSubmitted = false
        }
    }

    @Test func aSlowReplyToAnOldQueryNeverArrives() async throws {
        let store = TestStore(movies.searchReducer, state: SearchReducer.State())

        for letter in ["z", "x"] {
            store.send(.fieldChanged(.edit(.insert(letter)))) { state in
                state.field.apply(.edit(.insert(letter)))
                state.isSearching = true
            }
        }

        try await receiveResults(for: "zx", in: store)
    }

    @Test func aSubmittedQueryIsRememberedByACommit() async throws {
        let store = TestStore(movies.searchReducer, state: SearchReducer.State())
        let context = SearchReducer.Context(
            overview: Overview(films: 1, isOnline: false),
            recentQueries: ["zorb"],
            histories: [:],
            latestEntries: []
        )

        store.send(.recentQueryChosen("zorb")) { state in
            state.field.apply(.edit(.replace("zorb")))
            state.field.apply(.submit)
            state.isSearching = true
            state.isSubmitted = true
        }
        try await receiveResults(for: "zorb", in: store)
        #expect(try await movies.queries.recent().get().isEmpty)

        try await store.commit()
        try await store.receive { state in
            state.context = context
            state.suggestions = ListState(Suggestion.all(in: context))
        }
    }
}
