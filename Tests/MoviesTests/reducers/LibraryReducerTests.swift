import CorePresentation
import TestSupport
import Testing

@testable import Movies

@MainActor
struct LibraryReducerTests {
    let movies = MoviesContainer.fake()

    @Test func deletingSaysWhatItTookAndThenReloads() async throws {
        let histories = try await movies.setWatchlist.execute([1], isOnWatchlist: true).get()
        let store = TestStore(movies.libraryReducer, state: LibraryReducer.State(tab: .watchlist))
        store.refresh()
        try await store.receive { $0.items = ListState([LibraryItem(history: histories[0])]) }

        store.send(.deleteTapped)
        try await store.commit()
        try await store.receive { $0.items = ListState([]) }

        #expect(store.notices == ["Zorb (2001) is off the watchlist."])
    }

    @Test func theDiaryShowsOnlyWhatPassesItsFilter() async throws {
        _ = try await movies.logViewing.execute([1], ViewingDraft()).get()
        let store = TestStore(movies.libraryReducer, state: LibraryReducer.State(tab: .diary))
        let filter = DiaryFilter(year: 1999)

        store.send(.diaryFilterChosen(filter)) { $0.diaryFilter = filter }

        try await store.receive { $0.items = ListState([]) }
    }
}
