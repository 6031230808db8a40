import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as SQLite does.
struct HistoryStoreTests {
    typealias Adapter = DiaryRepositoryTests.Adapter

    @Test(arguments: Adapter.allCases)
    func findsTheFilmOfAViewingEvenAfterItsRemoval(adapter: Adapter) async throws {
        try await adapter.make().change { stores in
            let histories = stores.histories
            var history = try histories.history(of: 2)
            history.viewings = [Viewing(link: "kept")]
            history.removals = [.viewing(day: nil, link: "removed")]

            try histories.save(history)

            let idsByLink = try ["kept", "removed", "other"].map(histories.movieID(ofLink:))
            let idByViewing = try histories.movieID(ofViewing: 1)
            let all = try histories.all()
            #expect(idsByLink == [2, 2, nil])
            #expect(idByViewing == 2)
            #expect(all.map(\.movie.id) == [2])
            #expect(throws: MoviesError.unknownViewing(9)) { try histories.movieID(ofViewing: 9) }
        }.get()
    }
}
