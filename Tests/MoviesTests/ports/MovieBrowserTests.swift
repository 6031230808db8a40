import CoreDomain
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as SQLite does.
struct MovieBrowserTests {
    enum Adapter: CaseIterable { case fake, sqlite }

    static let films = [
        MovieFacts(
            title: "B",
            year: 1990,
            runtime: 120,
            directors: ["Ann Lee"],
            genres: ["Musical"],
            score: 8,
            votes: 5
        ),
        MovieFacts(
            title: "C",
            year: 2000,
            runtime: 90,
            cast: ["Ann Lee"],
            genres: ["Drama", "Music"],
            score: 6,
            votes: 9
        ),
        MovieFacts(title: "A", directors: ["Ann Leeds", "Lee Ek"]),
    ]

    /// Returns the titles of the sample films that pass, in order, as one word.
    func titles(
        from adapter: Adapter,
        passing filter: MovieFilter = MovieFilter(),
        order: MovieOrder = .title,
        limit: Int? = nil
    ) async throws -> String {
        let world = try World()
        let stored = try await world.diary.change { stores in
            try Self.films.map { facts in
                Movie(id: try stores.movies.insert(facts, isListed: true), facts: facts)
            }
        }.get()
        let browser = adapter == .fake ? FakeMovieBrowser(films: stored) : world.movies.browser

        let selection = MovieSelection.only(Set(stored.map(\.id)))
        let found = await browser.movies(
            among: selection,
            passing: filter,
            order: order,
            page: PageRequest(size: limit)
        )
        return try found.get().items.map(\.title).joined()
    }

    @Test(arguments: Adapter.allCases)
    func aNameCountsByWholeWordsAndByRole(adapter: Adapter) async throws {
        #expect(try await titles(from: adapter, passing: MovieFilter(director: "ann lee")) == "B")
        #expect(try await titles(from: adapter, passing: MovieFilter(director: "lee")) == "AB")
        #expect(try await titles(from: adapter, passing: MovieFilter(director: "leeds lee")) == "")
        #expect(try await titles(from: adapter, passing: MovieFilter(director: "\"")) == "")
        #expect(try await titles(from: adapter, passing: MovieFilter(actor: "Ann Lee")) == "C")
    }

    @Test(arguments: Adapter.allCases)
    func aFilmThatLacksAFactDoesNotPass(adapter: Adapter) async throws {
        #expect(try await titles(from: adapter, passing: MovieFilter(genre: "Music")) == "C")
        #expect(try await titles(from: adapter, passing: MovieFilter(firstYear: 1990)) == "BC")
        #expect(try await titles(from: adapter, passing: MovieFilter(lastYear: 1990)) == "B")
        #expect(try await titles(from: adapter, passing: MovieFilter(mostMinutes: 90)) == "C")
    }

    @Test(arguments: Adapter.allCases)
    func aFilmThatLacksAFactComesLast(adapter: Adapter) async throws {
        #expect(try await titles(from: adapter, order: .popular) == "CBA")
        #expect(try await titles(from: adapter, order: .score) == "BCA")
        #expect(try await titles(from: adapter, order: .newest) == "CBA")
        #expect(try await titles(from: adapter, order: .oldest) == "BCA")
        #expect(try await titles(from: adapter, order: .shortest, limit: 2) == "CB")
    }
}
