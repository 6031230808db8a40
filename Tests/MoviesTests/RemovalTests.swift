import CorePresentation
import TestSupport
import Testing

@testable import Movies

/// What a second import does with entries that the user has removed.
@MainActor
struct RemovalTests {
    let app: TestApp<MoviesFeature>
    let alien = "alien (1979)"
    let everythingIsBack = "Imported 1 film: 1 watched, 1 viewing, 1 rating, 1 on the watchlist."
    let ratings =
        "Date,Name,Year,Letterboxd URI,Rating\n2020-01-01,Alien,1979,https://boxd.it/a,3\n"
    let diary = "Name,Year,Letterboxd URI,Watched Date\nAlien,1979,https://boxd.it/e1,2019-05-06\n"

    init() async throws {
        app = try TestApp(MoviesFeature.self)
        try app.folder.write("export/ratings.csv", ratings)
        try app.folder.write("export/diary.csv", diary)
        try app.folder.write("export/watched.csv", LetterboxdImportTests.films)
        try app.folder.write("export/watchlist.csv", LetterboxdImportTests.films)
        try await app.run("import", app.folder.path("export"))
        try await app.run("export", "--format", "json", "--output", app.folder.path("backup.json"))
        try await app.run("watchlist", "remove", alien)
        try await app.run("rate", alien, "none")
        try await app.run("diary", "remove", "1")
    }

    func importExport() async throws -> Report {
        try await app.run("import", app.folder.path("export"))
    }

    @Test func theyStayOutAndTheReportSaysSo() async throws {
        let report = try await importExport()

        let warning = try #require(report.warnings.first)
        let backup = try await app.run("export", "--format", "json").text
        #expect(report.text == "Nothing new. 1 film already known.")
        #expect(warning.hasPrefix("Left out what you had removed from: Alien (1979)"))
        #expect(!backup.contains("Alien"))
    }

    @Test func laterEntriesComeIn() async throws {
        let laterRating = ratings.replacing("2020-01-01", with: "2026-03-15")
        let otherViewing = diary + "Alien,1979,https://boxd.it/e2,2019-05-06\n"
        let laterWatchlist = LetterboxdImportTests.films.replacing("2019-05-21", with: "2026-03-15")
        try app.folder.write("export/ratings.csv", laterRating)
        try app.folder.write("export/diary.csv", otherViewing)
        try app.folder.write("export/watchlist.csv", laterWatchlist)

        let report = try await importExport()

        #expect(report.text == everythingIsBack)
    }

    @Test func theAppsOwnJSONRestoresThem() async throws {
        let report = try await app.run("import", app.folder.path("backup.json"))

        #expect(report.text == everythingIsBack)
        #expect(try await importExport().warnings.isEmpty)
    }

    @Test func aLoggedFilmDoesNotReturnToTheWatchlist() async throws {
        let path = try app.folder.write(
            "watchlist.csv",
            "Const,Created,Title,Year\ntt1,2020-01-02,Zorb,2011"
        )
        try await app.run("import", path)
        try await app.run("log", "zorb")

        #expect(try await app.run("import", path).text.hasPrefix("Nothing new."))
    }

    @Test func theyFollowAFilmThatIsMerged() async throws {
        try await app.run("add", "Alien", "--year", "1980")

        try await app.run("merge", alien, "alien 1980")

        #expect(try await importExport().text.hasPrefix("Nothing new."))
    }
}
