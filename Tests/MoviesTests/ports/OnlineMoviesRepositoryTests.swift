import CoreNetwork
import TestSupport
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as the cache over TMDB does.
struct OnlineMoviesRepositoryTests {
    enum Adapter: CaseIterable {
        case fake, tmdb

        /// A service that knows one film, and takes only `World.apiKey`.
        func make() throws -> any OnlineMoviesRepository {
            switch self {
            case .fake:
                FakeOnlineMoviesRepository([
                    Movie(id: 1, facts: MovieFacts(title: "Zorb"), isFromTMDB: true)
                ])
            case .tmdb: try World(FakeTransport { .success(Self.answer("\($0.url)")) }).online
            }
        }

        private static func answer(_ url: String) -> HTTPResponse {
            guard url.contains(World.apiKey) else { return HTTPResponse("{}", status: 401) }
            if url.contains("/search/") { return TMDBTests.page(TMDBTests.zorb) }
            return HTTPResponse(url.contains("/movie/") ? TMDBTests.zorb : #"{"success": true}"#)
        }
    }

    @Test(arguments: Adapter.allCases)
    func cachesAFetchedPageUntilThePurge(adapter: Adapter) async throws {
        let online = try adapter.make()

        #expect(try await online.cachedPage(1, of: MovieQuery("zorb")).get() == nil)

        let key = try TMDBKey(World.apiKey)
        let page = try await online.fetchPage(1, of: MovieQuery("zorb"), key: key).get().page

        #expect(page.items.map(\.title) == ["Zorb"])
        #expect(page.items.map(\.isFromTMDB) == [true])
        #expect(!page.hasMore)
        #expect(try await online.cachedPage(1, of: MovieQuery("ZORB")).get() == page)
        #expect(try await online.cachedPage(2, of: MovieQuery("zorb")).get() == nil)

        try await online.purge().get()

        #expect(try await online.cachedPage(1, of: MovieQuery("zorb")).get() == nil)
    }

    @Test(arguments: Adapter.allCases)
    func answersOnlyTheRightKey(adapter: Adapter) async throws {
        let online = try adapter.make()
        let query = try MovieQuery("zorb")
        let right = try TMDBKey(World.apiKey)
        let wrong = try TMDBKey("wrong")
        let movie = try #require(
            await online.fetchPage(1, of: query, key: right).get().page.items.first
        )
        try await online.verify(right).get()
        try await online.fetchDetails(of: movie, key: right).get()

        #expect(await online.verify(wrong).failure == .wrongKey)
        #expect(await online.fetchDetails(of: movie, key: wrong).failure == .wrongKey)
        #expect(await online.fetchPage(1, of: query, key: wrong).failure == .wrongKey)
        #expect(try await online.cachedPage(1, of: query).get()?.items.count == 1)
    }
}
