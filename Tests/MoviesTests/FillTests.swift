import CoreNetwork
import TestSupport
import Testing

@testable import Movies

/// Completing the user's films from TMDB.
struct FillTests {
    static let details = """
        {"id": 7, "title": "Zorb", "release_date": "2001-02-03", "imdb_id": "tt1", "runtime": 90,
         "credits": {"crew": [{"name": "Ann Quux", "job": "Director"}]}}
        """

    func film(_ title: String, year: Int, tmdb: Int, director: String = "Ann Lee") -> MovieFacts {
        MovieFacts(title: title, year: year, ids: ExternalIDs(tmdb: tmdb), directors: [director])
    }

    /// What came of filling one film, and the TMDB id that it was matched with.
    struct Outcome {
        let summary: FillSummary
        let matchedID: Int?
    }

    func fill(_ own: MovieFacts, from films: [MovieFacts]) async throws -> Outcome {
        let online = FakeOnlineFactsRepository(films)
        var movies = MoviesContainer.fake(films: [Movie(id: 1, facts: own)])
        movies.onlineFacts = online
        try await movies.logIn.execute(World.apiKey).get()
        _ = try await movies.setWatchlist.execute([1], isOnWatchlist: true).get()

        let summary = try await movies.fillMovies.execute().get()
        return Outcome(summary: summary, matchedID: await online.saved[1]?.ids.tmdb)
    }

    @Test func aNamesakeFromAnotherYearIsNoMatch() async throws {
        let films = [film("Zorb", year: 2002, tmdb: 1), film("Zorbs", year: 2001, tmdb: 2)]

        let outcome = try await fill(Movie.zorb.facts, from: films)

        #expect(outcome.summary.notFound == [.zorb])
        #expect(outcome.matchedID == nil)
    }

    @Test func namesakesOfOneYearAreListedUnlessADirectorTellsThemApart() async throws {
        let films = [
            film("Zorb", year: 2001, tmdb: 1), film("ZORB", year: 2001, tmdb: 2, director: "Bo Ek"),
        ]
        let directed = MovieFacts(title: "Zorb", year: 2001, directors: ["Bo Ek"])

        #expect(try await fill(Movie.zorb.facts, from: films).summary.ambiguous == [.zorb])
        #expect(try await fill(directed, from: films).matchedID == 2)
    }

    @Test func needsAKey() async {
        #expect(await MoviesContainer.fake().fillMovies.execute().failure == .notLoggedIn)
    }

    @Test func aSecondRunGoesOnWhereTheFirstStopped() async throws {
        let world = try await World.online(
            TMDBTests.page(TMDBTests.zorb),
            HTTPResponse(Self.details)
        )
        try await world.importDiary("watched.csv", "Name,Year\nZorb,2001\nZzz,1990")

        let first = try await world.movies.fillMovies.execute().get()
        let second = await world.movies.fillMovies.execute()

        #expect(first == FillSummary(filled: 1, remaining: 1, problem: .offline))
        #expect(second.failure == .offline)
        #expect(world.transport.requests.last?.url.query?.contains("Zzz") == true)
        #expect(world.transport.requests.count == 4)
    }

    @Test func oneUndoTakesBackEveryFilmAndLoggingOutLeavesNothingToRedo() async throws {
        let world = try await World.online(
            HTTPResponse(#"{"id": 8, "title": "Quill", "runtime": 85}"#),
            TMDBTests.page(TMDBTests.zorb),
            HTTPResponse(Self.details)
        )
        try await world.importDiary("watched.csv", "Name,Year,tmdbID\nZorb,2001,\nQuill,1990,8")
        let before = try await world.shelf(.watched)
        _ = try await world.movies.fillMovies.execute().get()
        let after = try await world.shelf(.watched)
        #expect(after.map(\.movie.runtime) == [85, 90])

        _ = try await world.diary.undoLog.take(.undo, allowing: .ownStep).get()
        #expect(try await world.shelf(.watched) == before)
        _ = try await world.diary.undoLog.take(.redo, allowing: .ownStep).get()
        #expect(try await world.shelf(.watched) == after)

        _ = try await world.diary.undoLog.take(.undo, allowing: .ownStep).get()
        _ = try await world.movies.logOut.execute().get()
        _ = try await world.diary.undoLog.take(.redo, allowing: .ownStep).get()
        #expect(try await world.shelf(.watched).map(\.movie.runtime) == [nil, nil])
    }

    @Test func theFilledPeopleAreFoundUntilLoggingOut() async throws {
        let world = try await World.online(HTTPResponse(Self.details))
        try await world.importDiary("a.csv", "tmdbID,WatchedDate\n7,2026-01-02")
        let filter = MovieFilter(director: "quux")

        _ = try await world.movies.fillMovies.execute().get()
        #expect(
            try await world.movies.browseMovies.execute(filter).get().items.map(\.movie.name) == [
                "Zorb (2001)"
            ]
        )

        _ = try await world.movies.logOut.execute().get()
        #expect(try await world.movies.browseMovies.execute(filter).get().items.isEmpty)
        #expect(try await world.catalog.knownWords(among: ["quux", "zorb"]).get() == ["zorb"])
    }
}
