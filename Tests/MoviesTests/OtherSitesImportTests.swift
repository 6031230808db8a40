import CoreDomain
import TestSupport
import Testing

@testable import Movies

/// Importing the exports of other sites, and people's own tables.
struct OtherSitesImportTests {
    let world: World

    init() throws {
        world = try World()
    }

    func stars() async throws -> [Double?] {
        try await world.diary.all().get().map(\.rating?.stars)
    }

    func days() async throws -> [String?] {
        try await world.entries().map(\.viewing.day?.description)
    }

    @Test func movieLensHasTheYearInTheTitleAndBareIDs() async throws {
        try await world.importDiary(
            "a.csv",
            """
            movie_id,imdb_id,tmdb_id,rating,average_rating,title
            1,12345,7,4.5,3.91,"Zorb, The (2001)"
            2,0054321,8,3.0,3.2,"Quill, Mostly (1990)"
            """
        )

        let films = try await world.diary.all().get().map(\.movie)
        #expect(films.map(\.name) == ["Quill, Mostly (1990)", "The Zorb (2001)"])
        #expect(films.map(\.ids.imdb) == ["tt0054321", "tt0012345"])
        #expect(try await stars() == [3, 4.5])
    }

    @Test func traktGivesDatedViewingsAndRatingsOutOfTen() async throws {
        let summary = try await world.importDiary(
            "a.csv",
            """
            watched_at,type,title,year,trakt_id,rating
            2025-03-13T12:09:00.000Z,movie,Zorb,2001,1,4
            2024-01-20T00:00:00.000Z,movie,Zorb,2001,1,4
            2024-01-21T12:00:00.000Z,episode,Zorb TV,2001,2,9
            """
        )

        #expect(try await days() == ["2025-03-13", "2024-01-20"])
        #expect(try await stars() == [2])
        #expect(summary.skipped.map(\.reason) == [.notAFilm(type: "episode")])
    }

    @Test func traktsJSONReadsAsItsCSVDoes() async throws {
        try await world.importDiary(
            "a.json",
            """
            [{"watched_at": "2025-03-13T12:09:00.000Z", "rating": 7,
              "movie": {"title": "Zorb", "year": 2001, "ids": {"trakt": 1, "imdb": "tt1"}}}]
            """
        )

        #expect(try await days() == ["2025-03-13"])
        #expect(try await stars() == [3.5])
    }

    @Test func aTimeInUTCFallsOnTheUsersOwnDay() {
        let dates = DiaryDates(order: .ymd, time: ManualClock { _ in .seconds(-5 * 3600) })

        #expect(dates.day(in: "2025-03-14T02:30:00.000Z") == CalendarDay("2025-03-13"))
        #expect(dates.day(in: "1741919400") == CalendarDay("2025-03-13"))
        #expect(dates.day(in: "2025-03-14T00:00:00Z") == CalendarDay("2025-03-14"))
    }

    @Test(arguments: [
        "title,year,rating,watched_at\nZorb,2001.0,7.61,2025-03-13",
        "title,year,rating,votes,watched_at\nZorb,2001,4,812,2025-03-13",
        "Name,Year,Rating,Your Rating,Seen on\nZorb,2001,4,,2025-03-13",
    ])
    func aSitesAverageIsLeftOutAndNamed(text: String) async throws {
        let summary = try await world.importDiary("a.csv", text)

        #expect(try await stars() == [nil])
        #expect(try await days() == ["2025-03-13"])
        #expect(summary.unusedColumns.map(\.reason) == [.siteAverage])
    }

    @Test func aScoreThatFitsTwoScalesGetsAQuestion() async throws {
        let text = "Score, Film Name, Year, Mini Review\n9,Zorb,2001,Odd."
        let path = try world.folder.write("a.csv", text)

        let outcome = try await world.attemptImport(DiaryImport(path: path))
        #expect(outcome == .needsAnswer(.whichRatingScale(file: path, example: "9")))

        try await world.importDiary("a.csv", text, scale: .ten)
        #expect(try await stars() == [4.5])
        #expect(try await world.diary.all().get().flatMap(\.viewings).map(\.note) == ["Odd."])
    }

    @Test func scoresOutOfAHundredSettleTheirScale() async throws {
        try await world.importDiary("a.csv", "Score,Film Name,Year\n73,A,2001\n98,B,2001\n4,C,2001")

        #expect(try await stars() == [3.5, 5, 0.5])
    }

    @Test func aRowOfTotalsIsNoFilmAndDoesNotChangeTheScale() async throws {
        let text = "Title,Year,Rating\nA\u{A0}B,2001,4.5\nC,2001,3\nTotal,,7.5"

        let summary = try await world.importDiary("a.csv", text)

        #expect(try await stars() == [4.5, 3])
        #expect(try await world.diary.all().get().map(\.movie.title) == ["A B", "C"])
        #expect(summary.skipped.map(\.reason) == [.malformed])
    }

    @Test func aFewRatingsAboveFiveAreSlipsAndSomeAreAQuestion() {
        #expect(RatingScale.fitting([4, 3, 5, 2, 7], usualScale: .five) == .five)
        #expect(RatingScale.fitting([4, 3, 7], usualScale: .five) == nil)
        #expect(RatingScale.fitting([4, 8, 7], usualScale: .five) == .ten)
    }

    @Test func noColumnOfDatesOrRatingsIsDroppedInSilence() async throws {
        let text = "Title,Year,Date,Rating,Bought,Bo's score\nZorb,2001,2025-03-13,4,2020-01-02,3"

        let summary = try await world.importDiary("a.csv", text)
        #expect(summary.unusedColumns.map(\.name) == ["Bought", "Bo's score", "Date"])

        try await world.importDiary("a.csv", text, list: .diary)
        #expect(try await days() == ["2025-03-13"])
    }

    @Test func aFilmGoesByItsIDUntilItsTitleIsKnown() async throws {
        let text = "imdbID,Rating10,WatchedDate\ntt1,9,2026-01-02"

        let summary = try await world.importDiary("a.csv", text)
        #expect(summary.unidentified.map(\.title) == ["tt1"])

        try await world.importCatalog(imdbBasics("tt1|movie|Alien|1979|117"))
        #expect(try await world.entries().map(\.movie.directors) == [["Ridley Scott"]])
        #expect(try await world.find("alien (1979)").count == 1)
        #expect(try await world.importDiary("a.csv", text).imported == 0)
    }

    @Test func withoutAYearOnlyAUniqueTitleIsMatched() async throws {
        try await world.importCatalog(imdbBasics("tt1|movie|Zorb|2001", "tt2|movie|Zorb|2002"))
        let text = "Title,WatchedDate\nAlien,2026-01-02\nZorb,2026-01-01"

        let summary = try await world.importDiary("a.csv", text)

        #expect(summary.matchedByTitle.map(\.name) == ["Alien (1979)"])
        #expect(summary.unidentified.map(\.name) == ["Zorb"])
        #expect(try await world.entries().map(\.movie.name) == ["Alien (1979)", "Zorb"])
        #expect(try await world.importDiary("a.csv", text).imported == 0)
    }

    @Test func aReviewReadsAsTextAndATitleLosesItsColourCodes() async throws {
        let review = "<blockquote>Run.</blockquote> <i>Very</i> &amp; <a href=x>so</a> <3 <sigh>"
        let title = "\u{1B}[1;32mZorb\u{1B}[0m"

        try await world.importDiary(
            "a.csv",
            "Name,Year,Review,Watched Date\n\(title),2001,\(review),2025-03-13"
        )

        let entry = try #require(await world.entries().first)
        #expect(entry.movie.title == "Zorb")
        #expect(entry.viewing.note == "Run.\nVery & so <3 <sigh>")
    }

    @Test func unreadableFactsAreListed() async throws {
        let diary = "Title,Year,Runtime,imdbID,tmdbID,WatchedDate\nZorb,2001,long,x1,-4,2025-03-13"
        let catalog = #"[{"title": "Quill", "score": 88, "runtime": 0}]"#

        let fromDiary = try await world.importDiary("a.csv", diary).incomplete
        let fromCatalog = try await world.importCatalog(catalog).incomplete

        let expected: [SkippedRow.Reason] = [
            .unreadable(.runtime, value: "long"),
            .unreadable(.imdbID, value: "x1"),
            .unreadable(.tmdbID, value: "-4"),
        ]
        #expect(fromDiary.map(\.reason) == expected)
        #expect(fromCatalog.map(\.reason) == [.unreadable(.score, value: "88")])
    }

    @Test func anyTextIsASafeCell() async throws {
        var random = SeededGenerator(seed: 4)
        let pieces = [
            "<", "a", ">", "&#", "99999999", ";", "\u{1B}[", "(2001)", "nan", "1e9", "★", "-",
        ]

        for _ in 1...40 {
            let cells = (1...5).map { _ in "\"\(random.text(from: pieces, upTo: 4))\"" }
            let text = "Title,imdb,Rating,Review,Seen\nZorb,,4,,\n" + cells.joined(separator: ",")
            let summary = try await world.importDiary("a.csv", text, list: .watched, scale: .five)
            #expect(summary.imported + summary.duplicates > 0)
        }
    }
}
