import CorePresentation
import TestSupport
import Testing

@testable import Movies

@MainActor
struct ListsReducerTests {
    @Test func opensAndDeletesTheSelectedList() async throws {
        let movies = MoviesContainer.fake()
        _ = try await movies.createList.execute("Noir").get()
        let store = TestStore(movies.listsReducer, state: ListState())
        store.refresh()
        try await store.receive { $0 = ListState([MovieList(id: 1, name: "Noir")]) }

        store.send(.openTapped)
        store.send(.deleteTapped)
        try await store.commit()
        try await store.receive { $0 = ListState([]) }

        #expect(store.routes == [.list(name: "Noir")])
        #expect(store.notices == ["Deleted the list Noir."])
    }
}
