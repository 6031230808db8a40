import CoreDomain
import CoreNetwork
import Synchronization
import TestSupport
import Testing

@testable import Movies

/// Searching TMDB, through the real client and cache.
struct TMDBTests {
    static let zorb = """
        {"id": 7, "title": "Zorb", "release_date": "2001-02-03", "genre_ids": [878],
         "overview": "Rolls."}
        """
    static let alien = """
        {"id": 348, "title": "Alien", "release_date": "1979-05-25", "poster_path": "/a.jpg"}
        """

    static func page(_ rows: String..., of total: Int = 1) -> HTTPResponse {
        HTTPResponse(
            #"{"page": 1, "total_pages": \#(total), "results": [\#(rows.joined(separator: ","))]}"#
        )
    }

    @Test(arguments: [World.apiKey, "eyJhbGci.long.token"])
    func logsInWithEitherCredential(secret: String) async throws {
        let server = try LoopbackServer { request in
            let isRight =
                request.query("api_key") == World.apiKey
                || request.headers["authorization"] == "Bearer eyJhbGci.long.token"
            return isRight && request.path == "/3/authentication"
                ? .text(#"{"success": true}"#) : .text("{}", status: 401)
        }
        let world = try World()
        let service = TMDBService(
            baseURL: server.url + "/3",
            transport: LoopbackServer.transport,
            time: world.clock
        )
        let logIn = LogInUseCase(
            online: CachedTMDBRepository(service: service, database: world.database),
            keys: world.keys
        )

        #expect(await logIn.execute("wrong").failure == .wrongKey)
        #expect(try await world.keys.key().get() == nil)

        try await logIn.execute(" \(secret)\n").get()

        #expect(try await world.keys.key().get()?.secret == secret)
    }

    @Test func anOddRowCostsThatRowOnly() async throws {
        let undated = #"{"id": 8, "title": "Zorb II", "overview": null, "vote_average": 0}"#
        let world = try await World.online(
            Self.page(
                undated,
                #"{"id": "x"}"#,
                "null",
                #"{"id": 1.5, "title": "Zorb"}"#,
                #"{"id": 9}"#,
                Self.zorb
            )
        )

        let found = try await world.page(of: "zorb")

        let movies = found.page.items
        #expect(found.problems == [.unreadableResults(4)])
        #expect(movies.map(\.year) == [2001, nil])
        #expect(movies.map(\.genres) == [["Science Fiction"], []])
    }

    @Test func showsTheCachedPageAndThenTheFreshOne() async throws {
        let world = try await World.online(Self.page(Self.zorb), Self.page(Self.zorb, Self.alien))
        _ = try await world.find("zorb")
        let early = Mutex<SearchPage?>(nil)
        let fresh = try await world.search.execute(.init(text: "ZORB")) { page in
            early.withLock { $0 = page }
        }.get()

        #expect(early.withLock { $0?.source } == .cache)
        #expect(early.withLock { $0?.page.items.count } == 1)
        #expect(fresh.source == .tmdb)
        #expect(fresh.page.items.count == 2)

        let offline = try await world.page(of: "zorb")

        #expect(offline == SearchPage(page: fresh.page, source: .cache, problems: [.offline]))
    }

    @Test(arguments: [(401, MoviesError.wrongKey), (429, .rateLimited)])
    func fallsBackToTheCatalogueAndSaysWhy(status: Int, problem: MoviesError) async throws {
        let refusal = HTTPResponse("<html>", status: status)
        let world = try await World.online(refusal, refusal, refusal)

        let found = try await world.page(of: "alien")

        #expect(found.source == .catalog)
        #expect(found.problems == [problem])
        #expect(found.page.items.first?.title == "Alien")
    }

    @Test func typingOnSendsNoRequest() async throws {
        let world = try await World.online()
        let clock = ManualClock()
        var movies = world.movies
        movies.time = clock
        let search = movies.searchMovies
        let typing = Task { await search.execute(.init(text: "al", isTyping: true)) }
        await clock.waitForSleepers()
        typing.cancel()

        #expect(await typing.value.failure != nil)
        #expect(world.transport.requests.isEmpty)
    }

    @Test func aFilmOnTwoPagesIsShownOnce() async throws {
        let world = try await World.online(
            Self.page(Self.zorb, of: 2),
            Self.page(Self.zorb, Self.alien, of: 2)
        )
        var results = SearchResults()
        for page in 1...2 {
            results.add(try await world.page(page, of: "a"))
        }

        #expect(results.pages.flatMap(\.page.items).map(\.title) == ["Zorb", "Alien"])
        #expect(results.nextPage == nil)
    }

    @Test func theCatalogueDoesNotContinueTMDBsList() async throws {
        let world = try await World.online(Self.page(Self.zorb, of: 2))
        var results = SearchResults()
        for page in 1...2 {
            results.add(try await world.page(page, of: "a"))
        }

        #expect(results.movies.count == 1)
        #expect(results.problems == [.offline])
        #expect(results.nextPage == 2)
    }

    @Test func detailsJoinTheFilmToItsIMDbSelf() async throws {
        let details = """
            {"id": 7, "title": "Zorb", "imdb_id": "tt1", "runtime": 0, "credits": {
            "cast": [{"name": "B", "order": 1}, {"name": "A", "order": 0}],
            "crew": [{"name": "C", "job": "Director of Photography"},
            {"name": "D", "job": "Director"}]}}
            """
        let world = try await World.online(Self.page(Self.zorb), HTTPResponse(details))
        try await world.importDiary("a.csv", "Const,Your Rating,Title,Year\ntt1,8,Der Zorb,2000")
        let history = try await world.details.execute(world.id(of: "zorb")).get().history

        #expect(history.rating?.stars == 4)
        #expect(history.movie.runtime == nil)
        #expect(history.movie.directors == ["D"])
        #expect(history.movie.cast == ["A", "B"])
    }

    @Test(arguments: [true, false])
    func purgingKeepsTheUsersEntries(byAge: Bool) async throws {
        let other = #"{"id": 8, "title": "Zorb II"}"#
        let world = try await World.online(Self.page(Self.zorb, Self.alien, other))
        let builtIn = try await world.catalog.search(SearchPlan(MovieQuery("alien")), page: 1).get()
            .items[0]
        let ids = try await world.find("zorb").map(\.id)

        #expect(ids[1] == builtIn.id)

        for id in ids.prefix(2) {
            try await world.log(id)
        }
        if byAge {
            world.clock.advance(by: TMDBRules.retention + .seconds(1))
        } else {
            _ = try await world.movies.logOut.execute().get()
        }

        #expect(try await world.entries().map(\.movie.overview) == [builtIn.overview, nil])
        #expect(try await world.online.cachedPage(1, of: MovieQuery("zorb")).get() == nil)
        #expect(await world.diary.history(of: ids[2]).failure == .unknownMovie(ids[2]))
        #expect(try await world.find("zorb").map(\.id) == [ids[0]])
    }
}
