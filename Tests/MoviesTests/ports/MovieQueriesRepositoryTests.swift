import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as SQLite does.
struct MovieQueriesRepositoryTests {
    enum Adapter: CaseIterable {
        case fake, sqlite

        func make() throws -> any MovieQueriesRepository {
            switch self {
            case .fake: FakeMovieQueriesRepository()
            case .sqlite: try World().queries
            }
        }
    }

    @Test(arguments: Adapter.allCases)
    func keepsTheNewestQueriesOnceEach(adapter: Adapter) async throws {
        let repository = try adapter.make()

        #expect(try await repository.recent().get().isEmpty)

        for text in ["up", "heat", "alien (1979)", "HEAT", "jaws"] {
            try await repository.save(MovieQuery(text), limit: 3).get()
        }

        #expect(try await repository.recent().get() == ["jaws", "HEAT", "alien (1979)"])
    }
}
