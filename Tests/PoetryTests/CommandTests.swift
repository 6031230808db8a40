import TestSupport
import Testing

@testable import Poetry

@MainActor
struct CommandTests {
    /// The id of the built-in "Heron". Users keep ids, so this must never change.
    let heron = "x65zctxfem"
    let app: TestApp<PoetryFeature>

    init() throws {
        app = try TestApp(PoetryFeature.self)
    }

    var heronFields: String { #""id":"\#(heron)","title":"Heron","author":"Satchel""# }

    @Test func findsAndShowsAPoem() async throws {
        let found = try await app.run("search", "the", "HERON")
        let shown = try await app.run("show", heron)

        #expect(found.json.text.hasPrefix("[{" + heronFields))
        #expect(found.warnings.isEmpty)
        #expect(shown.text.hasPrefix("Heron\nby Satchel\n\nAll morning\n    the river"))
    }

    @Test func marksAndUnmarksAFavourite() async throws {
        let marked = try await app.run("favorite", heron)
        let favorites = try await app.run("favorites")

        #expect(marked.text == "“Heron” is now a favourite.")
        #expect(favorites.json.text == #"[{\#(heronFields),"favorite":true,"line":null}]"#)

        try await app.run("unfavorite", heron)

        #expect(try await app.run("favorites").json.text == "[]")
    }

    @Test func removesAPoem() async throws {
        try await app.run("remove", heron)

        #expect(try await app.run("authors").json.text == #"[{"name":"Satchel","poems":19}]"#)
        #expect(await app.refusal("show", heron)?.hasPrefix("No poem has the id") == true)
    }

    @Test func saysWhenAQueryWasCutShort() async throws {
        let words = String(repeating: "heron ", count: 100)
        let warning = "Only the first 500 characters were searched for."

        #expect(try await app.run("search", words).warnings == [warning])
        #expect(try await app.run("export", "--search", words).warnings == [warning])
    }

    @Test func aJSONExportCarriesFavouritesToAnotherLibrary() async throws {
        let path = app.folder.path("poems.json")
        let other = try TestApp(PoetryFeature.self)
        try await app.run("favorite", heron)

        let exported = try await app.run("export", "--favorites", "--output", path)
        let imported = try await other.run("import", path)

        #expect(exported.text == "Wrote 1 poem to \(path).")
        #expect(imported.json.text == #"{"imported":0,"duplicates":1,"skipped":[]}"#)
        #expect(try await other.run("favorites").text.contains("Heron"))
    }

    @Test func anExportOfNoFavouritesSaysHowToGetSome() async {
        let refusal = await app.refusal("export", "--favorites")

        #expect(refusal?.hasPrefix("You have no favourites") == true)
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

        #expect(report.text == "Imported 7 poems.")
        #expect(report.warnings.joined().contains("CC BY 4.0"))
        #expect(try await app.feature.summary().text == "27 poems by 4 poets")
    }

    @Test func syncWithoutANetworkSaysSo() async {
        let refusal = await app.refusal("sync")

        #expect(refusal == "PoetryDB cannot be reached. Check your connection and try again.")
    }

    @Test func opensTheFirstSchema() async throws {
        let app = try TestApp(PoetryFeature.self, stored: "schema-1")

        #expect(try await app.run("today").text.hasPrefix("Heron"))
        #expect(try await app.run("favorites").text.contains(heron))
        #expect(try await app.run("search", "river").text.contains("the river has been"))
    }
}
