import TestSupport
import Testing

@testable import Movies

/// Opening the data of earlier releases.
@MainActor
struct MoviesStoredDataTests {
    @Test func opensWhatTheFirstReleaseStored() async throws {
        let app = try TestApp(MoviesFeature.self, stored: "schema-1")

        try await expectTheFirstReleasesRows(in: app)
    }

    @Test func opensTheSchemaWithListsAndUndo() async throws {
        let app = try TestApp(MoviesFeature.self, stored: "schema-2")

        try await expectTheFirstReleasesRows(in: app)
        #expect(try await app.run("list", "show", "Noir").text.contains("Alien"))
        #expect(try await app.run("undo").text.contains("Put Alien (1979) on Noir"))
        #expect(try await app.run("list", "show", "Noir").json.text == "[]")
    }

    func expectTheFirstReleasesRows(in app: TestApp<MoviesFeature>) async throws {
        #expect(try await app.run("recent").text == "Zorb")
        #expect(try await app.run("watchlist", "pick").text.contains("Rolls."))

        let details = try await app.run("show", "2").text
        #expect(details.hasSuffix("2026-03-01 · ★★★★½ · rewatch · cinema\n  Still tense."))

        for query in ["ali", "ridley", "aleen"] {
            #expect(try await app.run("search", query).text.contains("Alien  1979  Ridley Scott"))
        }
    }
}
