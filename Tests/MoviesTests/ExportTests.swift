import CoreDomain
import CorePresentation
import Foundation
import TestSupport
import Testing

@testable import Movies

/// Writing the diary to files.
struct ExportTests {
    let world: World

    init() throws {
        world = try World()
    }

    @Test func jsonHoldsEverything() async throws {
        try await world.importDiary("diary.csv", LetterboxdImportTests.diary)
        try await world.importDiary("watched.csv", LetterboxdImportTests.watched)
        try await world.importDiary("watchlist.csv", LetterboxdImportTests.films)
        var random = SeededGenerator(seed: 2)
        for _ in 1...30 {
            let note = random.text(from: ["\"", "\\", "=1", ",", "\n", "é", "a"], upTo: 5)
            try await world.log(
                random.number(in: 1...5),
                typed(
                    date: random.pick(["none", "today"]),
                    rating: random.pick(["", "2.5"]),
                    note: note
                )
            )
        }
        let json = try await world.export(.json).text
        let other = try World()
        try await other.importDiary("all.json", json)

        #expect(try await other.export(.json).text == json)
        #expect(try await world.importDiary("all.json", json).imported == 0)
    }

    @Test func csvIsInLetterboxdsDialectAndReadsBack() async throws {
        try await world.importCatalog(#"[{"title": "=Zorb", "year": 2001, "imdb_id": "tt1"}]"#)
        try await world.log(world.id(of: "zorb"), typed(rating: "4", note: #"Say "hi" \ twice"#))
        let csv = try await world.export(.csv).text

        #expect(
            csv == #"""
                Title,Year,imdbID,tmdbID,LetterboxdURI,Directors,Rating,WatchedDate,Rewatch,Tags,Review
                '=Zorb,2001,tt1,,,,4,2026-03-14,false,,"Say \"hi\" \\ twice"

                """#
        )

        let other = try World()
        try await other.importDiary("a.csv", csv)

        #expect(try await other.export(.csv).text == csv)
    }

    @Test func noPieceOfACellWithAQuoteMarkIsAFormula() async throws {
        try await world.log(1, typed(note: #"a",=1+1"#))

        #expect(try await world.export(.csv).text.hasSuffix(#""a\",'=1+1""# + "\n"))
    }

    @Test func aLargeExportIsSplitWithAHeaderInEachPart() async throws {
        for id in 1...11 {
            try await world.log(id, typed(note: String(repeating: "a", count: 99_000)))
        }

        #expect(try await world.export(.csv, to: world.folder.path("a.csv")).files.count == 2)
        #expect(try world.folder.read("a.csv").utf8.count <= 1_000_000)
        #expect(try world.folder.read("a-2.csv").hasPrefix("Title,"))
    }

    @Test func aPartThatCannotBeWrittenLeavesNoOtherBehind() async throws {
        for id in 1...11 {
            try await world.log(id, typed(note: String(repeating: "a", count: 99_000)))
        }
        _ = try world.folder.write("a-2.csv", "old")
        let path = world.folder.path("a.csv")

        await #expect(throws: MoviesError.self) { try await world.export(.csv, to: path) }

        #expect(!FileManager.default.fileExists(atPath: path))
        #expect(try world.folder.read("a-2.csv") == "old")
    }

    @Test func printedJSONKeepsTheDirectionMarksOfANote() async throws {
        let note = "Said \u{202B}שלום\u{202C} twice"
        try await world.log(1, typed(note: note))
        let printed = Report(try await world.export(.json), to: nil).text

        let other = try World()
        try await other.importDiary("all.json", printed)

        #expect(try await other.diary.all().get().flatMap(\.viewings).map(\.note) == [note])
    }

    @Test(arguments: [
        #""\"Zorb\" Again""#, #""\Zorb\"" Again""""#, #""\""Zorb\"" Again""#, #""""Zorb"" Again""#,
    ])
    func aQuoteMarkSurvivesASpreadsheet(cell: String) async throws {
        try await world.importDiary("a.csv", "Title;Year;WatchedDate\n\(cell);2001;2020-01-02\n")
        try await world.importDiary("watchlist.csv", "Title;Year;LetterboxdURI\n\(cell);2001;\n")

        #expect(try await world.diary.all().get().map(\.movie.title) == [#""Zorb" Again"#])
    }
}
