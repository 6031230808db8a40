import CorePresentation
import TestSupport
import Testing

@testable import Movies

@MainActor
struct StatisticsReducerTests {
    @Test func loadsTheFiguresOfTheDiary() async throws {
        let movies = MoviesContainer.fake()
        let entry = try await movies.logViewing.execute([1], ViewingDraft()).get()[0]
        let store = TestStore(movies.statisticsReducer, state: StatisticsReducer.State())

        store.refresh()

        try await store.receive { $0.statistics = .loaded(Statistics([entry.history])) }
    }
}
