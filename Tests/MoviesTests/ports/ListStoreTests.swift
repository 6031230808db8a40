import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as SQLite does.
struct ListStoreTests {
    typealias Adapter = DiaryRepositoryTests.Adapter

    @Test(arguments: Adapter.allCases)
    func keepsListsInOrderOfNameAndFilmsInTheirOwn(adapter: Adapter) async throws {
        let diary = try adapter.make()

        let lists = try await diary.change { stores in
            let entries = try [2, 1].map {
                MovieList.Entry(movie: try stores.movies.movie($0), note: "n")
            }
            try stores.lists.save(MovieList(name: "b", description: "Mine.", entries: entries))
            try stores.lists.save(MovieList(name: "C", removedIDs: [2]))
            try stores.lists.save(MovieList(name: "A", removedIDs: [1]))
            try stores.lists.delete(stores.list(named: "c"))
            return try stores.lists.all()
        }.get()

        #expect(try await diary.read { try $0.lists.names() }.get() == ["A", "b"])
        #expect(lists.map(\.removedIDs) == [[1], []])
        #expect(lists.last?.description == "Mine.")
        #expect(lists.last?.movies.map(\.id) == [2, 1])
        #expect(lists.last?.entries.map(\.note) == ["n", "n"])
    }

    @Test(arguments: Adapter.allCases)
    func aMergedFilmHandsOnItsPlaceAndIsNotListedTwice(adapter: Adapter) async throws {
        let lists = try await adapter.make().change { stores in
            let entries = try [1, 2].map { MovieList.Entry(movie: try stores.movies.movie($0)) }
            try stores.lists.save(MovieList(name: "Both", entries: entries))
            try stores.lists.save(MovieList(name: "One", entries: [entries[0]]))
            try stores.movies.replace(1, with: 2)
            return try stores.lists.all()
        }.get()

        #expect(lists.map { $0.movies.map(\.id) } == [[2], [2]])
    }
}
