import TestSupport
import Testing

@testable import Movies

/// Opening the data of earlier releases.
@MainActor
struct MoviesStoredDataTests {
    @Test func opensWhatTheFirstReleaseStored() async throws {
        let app = try TestApp(MoviesFeature.self, stored: "schema-1")

        #expect(try await app.run("recent").text == "Zorb")
        #expect(try await app.run("search", "ali").text.contains("Alien  1979  Ridley Scott"))
        #expect(
            try await app.run("show", "2").text.hasSuffix(
                "2026-03-01 · ★★★★½ · rewatch · cinema\n  Still tense."
            )
        )
        #expect(try await app.run("watchlist", "pick").text.contains("Rolls."))
    }
}
