import CoreDomain
import Dispatch
import TestSupport
import Testing

@testable import Movies

/// Searching the local catalogue.
struct SearchTests {
    let world: World

    init() throws {
        world = try World()
    }

    @Test func theBuiltInCatalogueIsWhole() async throws {
        let movies = BuiltInCatalog.movies

        #expect(movies.count >= 300)
        #expect(Set(movies.map(\.title)).count == movies.count)

        for movie in movies {
            #expect(movie.year != nil)
            #expect(!movie.directors.isEmpty)
            #expect(!movie.genres.isEmpty)
            #expect(movie.overview?.isEmpty == false)
        }

        #expect(try await world.catalog.count().get() == movies.count)
    }

    @Test func ignoresCaseAccentsAndPunctuation() async throws {
        let cases = [
            "WALL·E": "WALL·E",
            "wall-e": "WALL·E",
            "walle": "WALL·E",
            "8½": "8½",
            "M*A*S*H": "M*A*S*H",
            "mash": "M*A*S*H",
            "千と千尋": "Spirited Away",
            "AMELIE": "Amélie",
            "popiol": "Ashes and Diamonds",
            "sam sev": "Seven Samurai",
            "schindlers": "Schindler's List",
            "ali (1986)": "Aliens",
            "ali 1986": "Aliens",
            "8 1/2": "8½",
        ]
        for (query, title) in cases {
            #expect(try await world.find(query).first?.title == title, "\(query)")
        }
    }

    @Test func anyTextIsASafeQuery() async throws {
        var random = SeededGenerator(seed: 1)
        let pieces = [
            "\"", "AND", "NOT", "NEAR(", "-", "*", "^", ":", " ", "'", "§1979", "\0", "千", "%", "(",
            "a", "\u{301}",
        ]
        for _ in 1...300 {
            let text = random.text(from: pieces, upTo: 6)
            let failure = await world.search.execute(.init(text: text, isTyping: true)).failure
            #expect(failure == nil || failure == .emptyQuery, "\(text)")
        }
    }

    @Test func putsTheExactTitleFirstAndThenThePopular() async throws {
        try await world.importCatalog(
            imdbBasics(
                "tt1|movie|Zorb Rising|2001",
                "tt2|movie|Zorb|2002",
                "tt3|movie|Zorbs|2003",
                "tt4|movie|$|1971"
            ),
            ratings:
                """
                tconst\taverageRating\tnumVotes
                tt3\t7.0\t900
                tt1\t9.0\t20
                tt2\t5.0\t1
                tt9\t1.0\t5

                """
        )

        #expect(try await world.find("zorb").map(\.title) == ["Zorb", "Zorbs", "Zorb Rising"])
        #expect(try await world.find("$").map(\.year) == [1971])

        try await world.importCatalog("tconst\taverageRating\tnumVotes\ntt1\t9.0\t5000\n")

        #expect(try await world.find("zorb").map(\.title) == ["Zorb", "Zorb Rising", "Zorbs"])
    }

    @Test func pagesHoldEveryMatchOnce() async throws {
        var results = SearchResults()
        repeat {
            results.add(try await world.page(results.pages.count + 1, of: "m"))
        } while results.nextPage != nil

        #expect(results.pages.count > 1)
        #expect(results.movies.first?.title == "M")
        #expect(results.pages.flatMap(\.page.items) == results.movies)
        await #expect(throws: MoviesError.invalidPage(.max)) { try await world.page(.max, of: "m") }
    }

    @Test func answersWhileAnotherProcessHoldsTheDatabase() async throws {
        _ = try await world.find("alien")
        let held = AsyncStream.makeStream(of: Void.self)
        let release = DispatchSemaphore(value: 0)
        let other = world.folder.database(MoviesMigrations.all)
        async let holding: Result<Void, MoviesError> = other.write { _ in
            held.continuation.finish()
            release.wait()
        }
        for await _ in held.stream {}
        let found = await world.search.execute(.init(text: "alien", remembersQuery: true))
        release.signal()
        try await holding.get()

        #expect(try found.get().page.items.count == 2)
        let problem = try #require(found.get().problems.first)
        #expect(problem.message.hasPrefix("The search was not added"))
    }

    @Test func remembersTheLastTenSubmittedQueriesThatFoundSomething() async throws {
        for text in "abcdefghijk".map(String.init) + ["C", "qqqq"] {
            _ = try await world.search.execute(.init(text: text, remembersQuery: true)).get()
        }
        _ = try await world.find("typed only")
        _ = try await world.find("the")

        #expect(try await world.queries.recent().get().joined() == "Ckjihgfedb")
    }

    @Test func aTitleTypedWithoutItsHyphenIsExactAndMayEndInAYear() async throws {
        try await world.importCatalog(
            imdbBasics(
                "tt1|movie|Spider-Man|2002",
                "tt2|movie|Zorb 1984|2020",
                "tt3|movie|Zorb|1984"
            )
        )

        #expect(try await world.find("spiderman").map(\.year) == [2002, 2018])
        #expect(try await world.find("zorb 1984").map(\.year) == [2020])
    }
}
