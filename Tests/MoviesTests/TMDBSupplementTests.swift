import CoreNetwork
import TestSupport
import Testing

@testable import Movies

/// What the local catalogue adds to TMDB's results.
struct TMDBSupplementTests {
    static let famous = #"{"id": 1, "title": "Quux Rising", "vote_average": 7, "vote_count": 5000}"#
    static let obscure = #"{"id": 2, "title": "About Quux", "vote_average": 7, "vote_count": 12}"#

    func titles(for query: String) async throws -> [String] {
        let world = try await World.online(TMDBTests.page(Self.famous, Self.obscure))
        try await world.importCatalog(
            """
            [{"title": "Zorbanite", "year": 2001, "directors": "Ann Quux"},
             {"title": "Quill", "year": 1990, "directors": "Bo Quuxley"}]
            """
        )
        return try await world.find(query).map(\.title)
    }

    @Test(arguments: ["quux", "ann quux", "quux 2001", "zorbenite"])
    func aPersonOrATypoAddsFilmsAfterTheWellKnownOnes(query: String) async throws {
        #expect(try await titles(for: query) == ["Quux Rising", "Zorbanite", "About Quux"])
    }

    @Test(arguments: ["quu", "quill", "quux 1950"])
    func aPartOfANameOrATitleAddsNothing(query: String) async throws {
        #expect(try await titles(for: query) == ["Quux Rising", "About Quux"])
    }
}
