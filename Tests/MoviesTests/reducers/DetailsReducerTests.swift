import CorePresentation
import TestSupport
import Testing

@testable import Movies

@MainActor
struct DetailsReducerTests {
    let movies = MoviesContainer.fake()

    @Test func aFailedDeleteIsReportedAndTheFilmReloads() async throws {
        let entry = try await movies.logViewing.execute([1], ViewingDraft()).get()[0]
        let state = DetailsReducer.State(title: "Zorb")
        let store = TestStore(movies.detailsReducer(for: .zorb), state: state)
        store.refresh()
        try await store.receive(DetailsReducer.tmdbLoad) { $0.history = .loaded(entry.history) }
        store.send(.editTapped)
        _ = try await movies.removeViewing.execute([1]).get()
        let removedElsewhere = try await movies.diary.history(of: 1).get()

        store.send(.deleteTapped)
        try await store.commit()
        try await store.receive { $0.history = .loaded(removedElsewhere) }

        #expect(store.routes == [.edit(entry)])
        #expect(store.notices == [MoviesError.unknownViewing(1).message])
    }
}
