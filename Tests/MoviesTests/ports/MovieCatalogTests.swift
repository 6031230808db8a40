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
    }

    @Test(arguments: Adapter.allCases)
    func findsTheExactTitleAndThenThePopular(adapter: Adapter) async throws {
        let fixture = try adapter.make(offering: [
            MovieFacts(title: "Zorb Rising", year: 2001, votes: 20),
            MovieFacts(title: "Zorb", year: 2002, votes: 1),
            MovieFacts(title: "The Zorbs", year: 2003, votes: 900),
            MovieFacts(title: "Azorb", year: 2004, votes: 5),
        ])
        _ = try await fixture.catalog.importFile(fixture.path, ratings: nil) { _ in }.get()
        func years(_ text: String) async throws -> [Int?] {
            try await fixture.catalog.search(MovieQuery(text), page: 1).get().items.map(\.year)
        }

        #expect(try await years("ZORB") == [2002, 2003, 2001])
        #expect(try await years("ris zo") == [2001])
        #expect(try await years("zorb (2003)") == [2003])
    }

    @Test(arguments: Adapter.allCases)
    func givesTheMatchesAPageAtATime(adapter: Adapter) async throws {
        let fixture = try adapter.make(
            offering: (0...SearchPage.size).map { number in
                MovieFacts(title: "Zorb \(number)", year: 2000, votes: number)
            }
        )
        _ = try await fixture.catalog.importFile(fixture.path, ratings: nil) { _ in }.get()
        let first = try await fixture.catalog.search(MovieQuery("zorb"), page: 1).get()
        let second = try await fixture.catalog.search(MovieQuery("zorb"), page: 2).get()

        #expect(first.items.count == SearchPage.size)
        #expect(first.hasMore)
        #expect(second.items.map(\.title) == ["Zorb 0"])
        #expect(second.number == 2)
        #expect(!second.hasMore)
    }

    @Test(arguments: Adapter.allCases)
    func importsAFilmOnce(adapter: Adapter) async throws {
        let fixture = try adapter.make(offering: [MovieFacts(title: "Zorb", year: 2001, votes: 1)])
        let before = try await fixture.catalog.count().get()

        #expect(
            await fixture.catalog.importFile(fixture.path + ".gone", ratings: nil) { _ in }.failure
                != nil
        )
        #expect(
            try await fixture.catalog.importFile(fixture.path, ratings: nil) { _ in }.get()
                == ImportSummary(imported: 1)
        )
        #expect(
            try await fixture.catalog.importFile(fixture.path, ratings: nil) { _ in }.get()
                == ImportSummary(duplicates: 1)
        )
        #expect(try await fixture.catalog.count().get() == before + 1)
    }
}
