import CorePresentation
import TestSupport
import Testing

@testable import Movies

@MainActor
struct LibraryReducerTests {
    let movies = MoviesContainer.fake()

    @Test func deletingAsksFirstAndThenReloads() async throws {
        let history = try await movies.setWatchlist.execute(1, isOnWatchlist: true).get()
        let store = TestStore(movies.libraryReducer, state: LibraryReducer.State(tab: .watchlist))
        store.refresh()
        try await store.receive { $0.items = ListState([LibraryItem(history: history)]) }

        store.send(.deleteTapped)
        let question = try #require(store.question)
        store.send(question.yes)
        try await store.commit()
        try await store.receive { $0.items = ListState([]) }

        #expect(question.text == "Remove Zorb (2001) from the watchlist?")
        #expect(store.notices == ["Zorb (2001) is off the watchlist."])
    }

    @Test func pickingFromAnEmptyWatchlistSaysSo() async throws {
        let store = TestStore(movies.libraryReducer, state: LibraryReducer.State(tab: .watchlist))

        store.send(.pickTapped)
        try await store.receive(LibraryReducer.pickLoad)

        #expect(store.notices == [MoviesError.emptyWatchlist.message])
    }
}
