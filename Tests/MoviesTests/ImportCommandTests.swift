import TestSupport
import Testing

@testable import Movies

/// What the `import` command reports.
@MainActor
struct ImportCommandTests {
    let app: TestApp<MoviesFeature>
    let ratings = "Date,Name,Year,Rating\n01/02/2020,Alien,1979,4\n"

    init() throws {
        app = try TestApp(MoviesFeature.self)
    }

    func importExport(diary: String) async throws -> String {
        try app.folder.write("export/diary.csv", diary)
        try app.folder.write("export/watched.csv", LetterboxdImportTests.watched)
        return try await app.run("import", app.folder.path("export")).text
    }

    @Test func namesakesSeenAlikeGetAViewingEach() async throws {
        let diary = LetterboxdImportTests.diary

        let first = try await importExport(diary: diary)
        let second = try await importExport(diary: diary)

        #expect(first == "Imported 4 films: 4 watched, 5 viewings, 1 rating.")
        #expect(second == "Nothing new. 4 films already known.")
        #expect(try await app.run("export").text.ranges(of: "Twin").count == 2)
    }

    @Test func viewingsOfEitherNamesakeCountAsAFilmOnlyOnceRated() async throws {
        let diary = LetterboxdImportTests.diary.replacing(
            "e4,,,,2020-06-16",
            with: "e4,,,,2020-06-17"
        )

        #expect(try await importExport(diary: diary).contains("4 watched"))
        #expect(try await app.run("watched").text.ranges(of: "Twin").count == 2)

        try await app.run("rate", String(BuiltInCatalog.movies.count + 4), "4")

        #expect(try await app.run("watched").text.ranges(of: "Twin").count == 3)
    }

    @Test func theNamedListIsObeyed() async throws {
        let path = try app.folder.write("ratings.csv", ratings)

        let report = try await app.run("import", path, "--as", "watchlist", "--date-order", "dmy")

        #expect(report.text.hasSuffix("1 on the watchlist."))
    }

    @Test(arguments: ["export/diary.csv", "export", "a.json"])
    func noListCanBeNamedForAFileThatNamesItsOwn(name: String) async throws {
        try app.folder.write("export/diary.csv", LetterboxdImportTests.diary)
        try app.folder.write("a.json", #"[{"title": "A"}]"#)

        let refusal = await app.refusal("import", app.folder.path(name), "--as", "watchlist")

        #expect(refusal?.hasSuffix("Leave out --as.") == true)
    }

    @Test func jsonWithBadDatesIsToldFromACatalogue() async throws {
        let diary = try app.folder.write(
            "a.json",
            #"[{"title": "A", "viewings": [{"date": "1.2.2020"}]}]"#
        )

        #expect(await app.refusal("import", diary)?.contains("'1.2.2020' is not a date") == true)

        let catalog = try app.folder.write("b.json", #"[{"title": "A"}]"#)

        #expect(await app.refusal("import", catalog)?.contains("use `catalog import`") == true)
    }

    @Test func aFolderSharesItsOrderOfDates() async throws {
        try app.folder.write("export/ratings.csv", ratings)
        _ = try await importExport(diary: "Name,Year,Watched Date\nAlien,1979,01/23/2020\n")

        #expect(try await app.run("export", "--format", "json").text.contains("2020-01-02"))
    }

    @Test func aTabIsASpaceAndABadRatingCostsNoViewing() async throws {
        let path = try app.folder.write(
            "a.csv",
            "Name,Year,Rating,Watched Date\nZorb\tAgain,2001,n/a,2020-01-02\n"
        )
        let text = try await app.run("import", path).text

        #expect(text.contains("Kept without a rating:"))
        #expect(text.hasSuffix("'n/a' is not a rating"))
        #expect(try await app.run("export").text.contains("Zorb Again,2001,,,,,,2020-01-02"))
    }
}
