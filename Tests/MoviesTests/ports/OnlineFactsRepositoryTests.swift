import CoreNetwork
import TestSupport
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as the cache over TMDB does.
struct OnlineFactsRepositoryTests {
    enum Adapter: CaseIterable {
        case fake, tmdb

        /// A service that knows one film.
        func make() async throws -> any OnlineFactsRepository {
            guard self == .tmdb else {
                return FakeOnlineFactsRepository([
                    MovieFacts(title: "Zorb", ids: ExternalIDs(tmdb: 7))
                ])
            }
            let answers = [TMDBTests.page(TMDBTests.zorb), HTTPResponse(TMDBTests.zorb)]
            let transport = FakeTransport(answers: answers.map(Result.success))
            return try World(transport).movies.onlineFacts
        }
    }

    @Test(arguments: Adapter.allCases)
    func storesOnlyWhatItIsToldTo(adapter: Adapter) async throws {
        let online = try await adapter.make()
        let key = try TMDBKey(World.apiKey)

        let page = try await online.search(MovieQuery("zorb"), page: 1, key: key).get()
        let details = try #require(await online.details(of: page.items[0].ids, key: key).get())
        #expect(details.title == "Zorb")
        #expect(try await online.detailedMovieIDs().get().isEmpty)

        try await online.save(details, of: 1).get()
        #expect(try await online.detailedMovieIDs().get() == [1])
    }
}
