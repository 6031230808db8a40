import TestSupport
import Testing

@testable import Poetry

@MainActor
struct CommandTests {
    let app: TestApp<PoetryFeature>
    /// The id of the built-in "Heron". Users keep ids, so this must never change.
    let heron = "x65zctxfem"

    init() throws { app = try TestApp(PoetryFeature.self) }

    @Test func findsKeepsAndRemovesAPoem() async throws {
        let listing = #""id":"\#(heron)","title":"Heron","author":"Satchel""#
        #expect(try await app.run("search", "the", "HERON").json.text.hasPrefix("[{" + listing))
        #expect(
            try await app.run("show", heron).text.hasPrefix(
                "Heron\nby Satchel\n\nAll morning\n    the river"
            )
        )
        #expect(try await app.run("favorite", heron).text == "“Heron” is now a favourite.")
        #expect(
            try await app.run("favorites").json.text == "[{" + listing
                + #","favorite":true,"line":null}]"#
        )
        try await app.run("unfavorite", heron)
        #expect(try await app.run("favorites").json.text == "[]")
        try await app.run("remove", heron)
        #expect(try await app.run("authors").json.text == #"[{"name":"Satchel","poems":19}]"#)
        #expect(await app.refusal("show", heron)?.hasPrefix("No poem has the id") == true)
    }

    @Test func aJSONExportCarriesFavouritesToAnotherLibrary() async throws {
        let path = app.folder.path("poems.json")
        try await app.run("favorite", heron)
        #expect(
            try await app.run("export", "--favorites", "--output", path).text
                == "Wrote 1 poem to \(path)."
        )
        let other = try TestApp(PoetryFeature.self)
        #expect(
            try await other.run("import", path).json.text
                == #"{"imported":0,"duplicates":1,"skipped":[]}"#
        )
        #expect(try await other.run("favorites").text.contains("Heron"))
    }

    @Test func syncGivesTheCreditAndEndsTheOffer() async throws {
        let app = try TestApp(
            PoetryFeature.self,
            clock: ManualClock(skipsSleeps: true),
            http: LoopbackServer.transport,
            environment: ["SATCHEL_POETRYDB_URL": try PoetryDBServer.start().url]
        )
        #expect(try await app.feature.summary().text == "20 poems; s downloads 3,000 more")
        let report = try await app.run("sync")
        #expect(
            report.text == "Imported 7 poems." && report.warnings.joined().contains("CC BY 4.0")
        )
        #expect(try await app.feature.summary().text == "27 poems by 4 poets")
    }

    @Test func syncWithoutANetworkSaysSo() async {
        #expect(
            await app.refusal("sync")
                == "PoetryDB cannot be reached. Check your connection and try again."
        )
    }

    @Test func opensTheFirstSchema() async throws {
        let app = try TestApp(PoetryFeature.self, stored: "schema-1")
        #expect(try await app.run("today").text.hasPrefix("Heron"))
        #expect(try await app.run("favorites").text.contains(heron))
        #expect(try await app.run("search", "river").text.contains("the river has been"))
    }

    @Test func anExportOfNoFavouritesSaysHowToGetSome() async {
        #expect(
            await app.refusal("export", "--favorites")?.hasPrefix("You have no favourites") == true
        )
    }
}
