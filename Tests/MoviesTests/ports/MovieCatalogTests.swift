import CoreDomain
import TestSupport
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as SQLite does.
struct MovieCatalogTests {
    enum Adapter: CaseIterable {
        case fake, sqlite

        func make(offering films: [MovieFacts]) throws -> Fixture {
            switch self {
            case .fake:
                return Fixture(catalog: FakeMovieCatalog(files: ["films": films]), path: "films")
            case .sqlite:
                let world = try World()
                let records = films.map { film in
                    """
                    {"title": "\(film.title)", "year": \(film.year ?? 0), "votes": \(film.votes ?? 0)}
                    """
                }
                let path = try world.folder.write("films", "[\(records.joined(separator: ","))]")
                return Fixture(catalog: world.catalog, path: path)
            }
        }
    }

    /// A catalogue, and the path of a file that it can import.
    struct Fixture {
        let catalog: any MovieCatalog
        let path: String

        @discardableResult
        func importFile(suffix: String = "") async throws -> ImportSummary {
            try await catalog.importFiles(CatalogFiles(films: path + suffix)) { _ in }.get()
        }

        func page(_ number: Int = 1, of text: String) async throws -> Page<Movie> {
            try await catalog.search(SearchPlan(MovieQuery(text)), page: number).get()
        }
    }

    @Test(arguments: Adapter.allCases)
    func findsTheExactTitleAndThenThePopular(adapter: Adapter) async throws {
        let fixture = try adapter.make(offering: [
            MovieFacts(title: "Zorb Rising", year: 2001, votes: 20),
            MovieFacts(title: "Zorb", year: 2002, votes: 1),
            MovieFacts(title: "The Zorbs", year: 2003, votes: 900),
            MovieFacts(title: "Azorb", year: 2004, votes: 5),
        ])
        try await fixture.importFile()
        func years(_ text: String) async throws -> [Int?] {
            try await fixture.page(of: text).items.map(\.year)
        }

        #expect(try await years("ZORB") == [2002, 2003, 2001])
        #expect(try await years("ris zo") == [2001])
        #expect(try await years("zorb (2003)") == [2003])
        #expect(try await fixture.catalog.knownWords(among: ["zorbs", "zorp"]).get() == ["zorbs"])
    }

    @Test(arguments: Adapter.allCases)
    func givesTheMatchesAPageAtATime(adapter: Adapter) async throws {
        let fixture = try adapter.make(
            offering: (0...SearchPage.size).map { number in
                MovieFacts(title: "Zorb \(number)", year: 2000, votes: number)
            }
        )
        try await fixture.importFile()
        let first = try await fixture.page(1, of: "zorb")
        let second = try await fixture.page(2, of: "zorb")

        #expect(first.items.count == SearchPage.size)
        #expect(first.hasMore)
        #expect(second.items.map(\.title) == ["Zorb 0"])
        #expect(second.number == 2)
        #expect(!second.hasMore)

        let all = try await fixture.catalog.allMatches(of: SearchPlan(MovieQuery("zorb"))).get()
        #expect(all == first.items + second.items)
    }

    @Test(arguments: Adapter.allCases)
    func importsAFilmOnce(adapter: Adapter) async throws {
        let fixture = try adapter.make(offering: [MovieFacts(title: "Zorb", year: 2001, votes: 1)])
        let before = try await fixture.catalog.count().get()

        await #expect(throws: MoviesError.self) { try await fixture.importFile(suffix: ".gone") }
        #expect(try await fixture.importFile() == ImportSummary(imported: 1))
        #expect(try await fixture.importFile() == ImportSummary(duplicates: 1))
        #expect(try await fixture.catalog.count().get() == before + 1)
    }
}
