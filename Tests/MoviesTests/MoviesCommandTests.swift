import TestSupport
import Testing

@testable import Movies

/// The commands, as a user runs them.
@MainActor
struct MoviesCommandTests {
    let app: TestApp<MoviesFeature>

    init() throws {
        app = try TestApp(MoviesFeature.self)
    }

    @Test func searchGivesAPageAndIsRemembered() async throws {
        let json = try await app.run("search", "trip", "moon", "--year", "1902").json.text

        #expect(json.hasPrefix(#"{"results":[{"id":1,"title":"A Trip to the Moon","year":1902,"#))
        #expect(json.contains(#""page":1,"has_more":false,"source":"catalog""#))
        #expect(try await app.run("recent").json.text == #"["trip moon (1902)"]"#)
    }

    @Test func showSaysWhenTheYearIsUnknown() async throws {
        try await app.run("add", "Zorb")

        let text = try await app.run("show", "zorb").text

        #expect(text.hasPrefix("Zorb\nTo be announced"))
    }

    @Test func anUnknownIDIsRefused() async {
        let refusal = await app.refusal("show", "999999")

        #expect(refusal == MoviesError.unknownMovie(999_999).message)
    }

    @Test func theDiaryCanBeKeptByCommand() async throws {
        try await app.run("log", "1", "--rating", "4.5", "--note", "Fun")
        try await app.run("log", "1", "--date", "none")

        try await app.run("diary", "edit", "1", "--date", "2020-02-02", "--rating", "none")
        let edited = try await app.run("diary").json.text
        #expect(edited.contains(#""date":"2020-02-02","rating":null,"rewatch":false,"note":"Fun""#))

        try await app.run("diary", "remove", "1")
        #expect(try await app.run("diary").json.text == "[]")
        #expect(try await app.run("ratings").json.text.contains(#""rating":4.5"#))
    }

    @Test func anExportPrintedWithJSONReadsBackToo() async throws {
        try await app.run("import", app.folder.write("diary.csv", LetterboxdImportTests.diary))
        let printed = try await app.run("export").json.text
        let other = try TestApp(MoviesFeature.self)

        try await other.run("import", app.folder.write("all.json", printed))

        let original = try await app.run("export", "--format", "json").text
        let copy = try await other.run("export", "--format", "json").text
        #expect(copy == original)
    }

    @Test func withoutAConnectionSearchWarnsAndStillAnswers() async throws {
        let app = try TestApp(MoviesFeature.self, environment: ["TMDB_API_KEY": World.apiKey])

        let online = try await app.run("search", "alien")
        let offline = try await app.run("search", "alien", "--offline")

        #expect(online.text.contains("Aliens"))
        #expect(
            online.warnings == ["\(MoviesError.offline.message) Results from the local catalogue."]
        )
        #expect(offline.warnings.isEmpty)
    }
}
