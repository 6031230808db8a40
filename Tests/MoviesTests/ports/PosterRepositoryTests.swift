import CoreNetwork
import Foundation
import TestSupport
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as the cache over TMDB does.
struct PosterRepositoryTests {
    enum Adapter: CaseIterable {
        case fake, tmdb

        func make() throws -> any PosterRepository {
            guard self == .tmdb else { return FakePosterRepository() }
            let transport = FakeTransport { request in
                if request.url.path == "/3/movie/\(FakePosterRepository.tmdbID)" {
                    return .success(HTTPResponse(PosterTests.details))
                }
                let isKnown = request.url.path == "/w185/zorb.jpg"
                return .success(
                    HTTPResponse(status: isKnown ? 200 : 404, body: Data(SamplePoster.file))
                )
            }
            return try World(transport).posters
        }
    }

    @Test(arguments: Adapter.allCases)
    func findsAPosterByTheFilmsID(adapter: Adapter) async throws {
        let posters = try adapter.make()
        let key = try TMDBKey(World.apiKey)
        let known = ExternalIDs(tmdb: FakePosterRepository.tmdbID)

        #expect(try await posters.imageFile(ofFilm: known, key: key).get() == SamplePoster.file)
        #expect(try await posters.imageFile(ofFilm: ExternalIDs(tmdb: 8), key: key).get() == nil)
    }

    @Test(arguments: Adapter.allCases)
    func givesOnlyThePostersThatTMDBHas(adapter: Adapter) async throws {
        let posters = try adapter.make()
        let missing = FakePosterRepository.address.replacing("zorb", with: "gone")

        #expect(
            try await posters.imageFile(at: FakePosterRepository.address).get() == SamplePoster.file
        )
        #expect(try await posters.imageFile(at: missing).get() == nil)
        #expect(try await posters.imageFile(at: "https://other.invalid/w185/zorb.jpg").get() == nil)
    }
}
