import TestSupport
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as SQLite does.
struct MovieCatalogTests {
    enum Adapter: CaseIterable {
        case fake, sqlite

        /// A catalogue, and the path of a file that holds these films.
        func make(offering films: [(title: String, year: Int, votes: Int)]) throws -> (
            any MovieCatalog, String
        ) {
            switch self {
            case .fake:
                let facts = films.map {
                    MovieFacts(title: $0.title, year: $0.year, votes: $0.votes)
                }
                return (FakeMovieCatalog(files: ["films": facts]), "films")
            case .sqlite:
                let world = try World()
                let records = films.map {
                    #"{"title": "\#($0.title)", "year": \#($0.year), "votes": \#($0.votes)}"#
                }
                return (
                    world.catalog,
                    try world.folder.write("films", "[\(records.joined(separator: ","))]")
                )
            }
        }
    }

    @Test(arguments: Adapter.allCases)
    func findsTheExactTitleAndThenThePopular(adapter: Adapter) async throws {
        let (catalog, path) = try adapter.make(offering: [
            ("Zorb Rising", 2001, 20), ("Zorb", 2002, 1), ("The Zorbs", 2003, 900),
            ("Azorb", 2004, 5),
        ])
        _ = try await catalog.importFile(path, ratings: nil) { _ in }.get()
        func years(_ text: String) async throws -> [Int?] {
            try await catalog.search(MovieQuery(text), page: 1).get().items.map(\.year)
        }
        #expect(try await years("ZORB") == [2002, 2003, 2001])
        #expect(try await years("ris zo") == [2001])
        #expect(try await years("zorb (2003)") == [2003])
    }

    @Test(arguments: Adapter.allCases)
    func givesTheMatchesAPageAtATime(adapter: Adapter) async throws {
        let (catalog, path) = try adapter.make(
            offering: (0...SearchPage.size).map { ("Zorb \($0)", 2000, $0) }
        )
        _ = try await catalog.importFile(path, ratings: nil) { _ in }.get()
        let first = try await catalog.search(MovieQuery("zorb"), page: 1).get()
        let second = try await catalog.search(MovieQuery("zorb"), page: 2).get()
        #expect(first.items.count == SearchPage.size && first.hasMore)
        #expect(second.items.map(\.title) == ["Zorb 0"] && second.number == 2 && !second.hasMore)
    }

    @Test(arguments: Adapter.allCases)
    func importsAFilmOnce(adapter: Adapter) async throws {
        let (catalog, path) = try adapter.make(offering: [("Zorb", 2001, 1)])
        let before = try await catalog.count().get()
        #expect(await catalog.importFile(path + ".gone", ratings: nil) { _ in }.failure != nil)
        #expect(
            try await catalog.importFile(path, ratings: nil) { _ in }.get()
                == ImportSummary(imported: 1)
        )
        #expect(
            try await catalog.importFile(path, ratings: nil) { _ in }.get()
                == ImportSummary(duplicates: 1)
        )
        #expect(try await catalog.count().get() == before + 1)
    }
}
