import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as SQLite does.
struct MovieStoreTests {
    typealias Adapter = DiaryRepositoryTests.Adapter

    @Test(arguments: Adapter.allCases)
    func findsFilmsByIDAndByName(adapter: Adapter) async throws {
        let bare = Movie.zorb.facts
        let withID = MovieFacts(title: "ZORB", year: 2001, ids: ExternalIDs(imdb: "tt1"))

        try await adapter.make().change { stores in
            let movies = stores.movies
            let bareID = try movies.insert(bare, isListed: true)
            let imdbID = try movies.insert(withID, isListed: true)
            _ = try movies.insert(MovieFacts(title: "Zorb", year: 2002), isListed: true)

            let byID = try movies.movies(withAnyOf: withID.ids)
            let byName = try movies.namesakes(of: bare, in: .allFilms, limit: 9)
            let withoutID = try movies.namesakes(of: bare, in: .filmsWithoutIMDbID, limit: 9)
            #expect(byID.map(\.id) == [imdbID])
            #expect(byName.map(\.id) == [bareID, imdbID])
            #expect(withoutID.map(\.id) == [bareID])
        }.get()
    }

    @Test(arguments: Adapter.allCases)
    func updatesListsAndReplacesAFilm(adapter: Adapter) async throws {
        let longer = MovieFacts(title: "Zorb", year: 2001, runtime: 90)

        try await adapter.make().change { stores in
            let movies = stores.movies
            let id = try movies.insert(Movie.zorb.facts, isListed: false)
            let wasListed = try movies.isListed(id)
            try movies.markAsListed(id)
            try movies.update(id, to: longer)
            try movies.replace(1, with: id)

            let isListed = try movies.isListed(id)
            let replaced = try movies.movie(1)
            #expect(!wasListed)
            #expect(isListed)
            #expect(replaced == Movie(id: id, facts: longer))
        }.get()
    }
}
