import CoreNetwork
import TestSupport
import Testing

@testable import Movies

/// Each limit either covers everything or tells the user what it left out.
@MainActor
struct LimitTests {
    let app: TestApp<MoviesFeature>

    init() throws {
        app = try TestApp(MoviesFeature.self)
    }

    func importFilms(_ records: [String]) async throws -> [String] {
        let path = try app.folder.write("films.json", "[\(records.joined(separator: ","))]")
        return try await app.run("catalog", "import", path).warnings
    }

    @Test func tooManyNamesakesAreReported() async throws {
        let films = (1...30).map { #"{"title": "Zorb", "imdb_id": "tt\#($0)"}"# }

        let warnings = try await importFilms(films)

        #expect(warnings.first?.hasPrefix("5 films had more than 24 others") == true)
    }

    @Test func longListsOfActorsAndGenresSayWhatIsLeftOut() async throws {
        let names = (1...15).map { "N\($0)" }.joined(separator: ",")
        _ = try await importFilms([
            #"{"title": "Zorb", "cast": "\#(names)", "genres": "\#(names)"}"#
        ])
        let id = String(BuiltInCatalog.movies.count + 1)
        try await app.run("log", id)

        #expect(try await app.run("show", id).text.contains("N12, and 3 more"))
        #expect(try await app.run("stats").text.contains("Films by genre (top 10 of 15)"))
    }

    @Test func unreadFilesAreCounted() async throws {
        try app.folder.write("export/watched.csv", LetterboxdImportTests.films)
        for number in 1...32 {
            try app.folder.write("export/other/\(number).csv", "")
        }

        let report = try await app.run("import", app.folder.path("export"))

        #expect(report.warnings.first?.contains("and 2 more") == true)
    }

    @Test func endGoesToTheLastFilmOfALongSearchAndOfBrowsing() async throws {
        let votes = 1...2100
        _ = try await importFilms(votes.map { #"{"title": "Zorb \#($0)", "votes": \#($0)}"# })
        await app.open()

        await app.fill("zorb")
        await app.press(.end)
        #expect(app.screen.contains("2,100 films."))
        #expect(app.screen.contains("Zorb 1 "))

        await app.press(.tab, "b", .tab, .tab, .end)
        #expect(app.screen.contains((votes.count + BuiltInCatalog.movies.count).grouped))
        #expect(app.screen.contains("Zorb 1 "))
    }

    @Test func everyFilmWithAWordlessTitleCanBeFound() async throws {
        _ = try await importFilms((1800...2200).map { #"{"title": "$", "year": \#($0)}"# })

        let lastPage = try await app.run("search", "$", "--page", "21")

        #expect(lastPage.json.text.contains(#""title":"$""#))
    }
}
