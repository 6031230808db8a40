import CoreDomain
import TestSupport
import Testing

@testable import Movies

/// Importing Letterboxd's exports.
struct LetterboxdImportTests {
    static let diary = """
        Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date
        2021-06-13,Alien,1979,https://boxd.it/e1,0,,"vhs, late",1996-08-24
        2021-06-14,Alien,1979,https://boxd.it/e2,4.5,Yes,,2021-06-02
        2021-06-15,Twin,1897,https://boxd.it/e3,,,,2020-06-16
        2021-06-15,Twin,1897,https://boxd.it/e4,,,,2020-06-16
        2021-06-16,\"""Zorb"" Again",,https://boxd.it/e5,,,,2021-03-07
        """
    static let films = "Date,Name,Year,Letterboxd URI\n2019-05-21,Alien,1979,https://boxd.it/a\n"
    static let watched =
        films + "2019-05-22,Twin,1897,https://boxd.it/b\n2019-05-22,Twin,1897,https://boxd.it/c\n"

    let world: World

    init() throws {
        world = try World()
    }

    @Test func readsAFolderOnce() async throws {
        try world.folder.write("export/diary.csv", Self.diary)
        try world.folder.write("export/watched.csv", Self.watched)
        try world.folder.write("export/watchlist.csv", Self.films)
        try world.folder.write(
            "export/ratings.csv",
            "Date,Name,Year,Letterboxd URI,Rating\n2020-01-01,Alien,1979,https://boxd.it/a,3"
        )
        try world.folder.write(
            "export/reviews.csv",
            """
            Date,Name,Year,Letterboxd URI,Review,Watched Date
            ,Alien,1979,https://boxd.it/e2,\"A
            B\",2021-06-02
            """
        )
        try world.folder.write(
            "export/deleted/diary.csv",
            Self.diary.replacing("boxd.it/e", with: "boxd.it/x")
        )
        let request = DiaryImport(path: world.folder.path("export"))

        #expect(try await world.importDiary(request).unread == ["deleted/diary.csv"])

        let viewings = try await world.entries().map(\.viewing)
        let days = viewings.compactMap(\.day?.description)
        let watchedTitles = try await world.shelf(.watched).map(\.movie.title)
        let watchlistDays = try await world.shelf(.watchlist).map(\.watchlistedOn)

        #expect(days == ["2021-06-02", "2021-03-07", "2020-06-16", "2020-06-16", "1996-08-24"])
        #expect(viewings.first?.note == "A\nB")
        #expect(viewings.first?.isRewatch == true)
        #expect(watchedTitles == ["Alien", "\"Zorb\" Again", "Twin", "Twin"])
        #expect(watchlistDays == [CalendarDay("2019-05-21")])
        #expect(try await world.shelf(.ratings).map(\.rating?.stars) == [3])

        let before = try await world.diary.all().get()

        #expect(try await world.importDiary(request).imported == 0)
        #expect(try await world.diary.all().get() == before)
    }

    @Test(arguments: ["", "my-export/"])
    func readsAZIPAsItDoesTheFolder(outerFolder: String) async throws {
        let files: KeyValuePairs = [
            outerFolder + "diary.csv": Self.diary,
            outerFolder + "deleted/diary.csv": Self.diary,
            outerFolder + "lists/night.csv": ListTests.letterboxdList,
        ]
        let path = try world.folder.write("export.zip", bytes: ZipBuilder.archive(of: files))

        let summary = try await world.importDiary(DiaryImport(path: path))

        #expect(summary.gain?.viewings == 5)
        #expect(summary.unread == ["deleted/diary.csv"])
        #expect(try await world.lists().map(\.name) == ["Night films"])
    }

    @Test(arguments: [true, false])
    func watchedAndDiaryRowsAreNotCountedTwice(diaryFirst: Bool) async throws {
        let files = [("diary.csv", Self.diary), ("watched.csv", Self.watched)]
        for (name, text) in diaryFirst ? files : files.reversed() {
            try await world.importDiary(name, text)
        }
        let watched = try await world.shelf(.watched)

        #expect(watched.count == 4)
        #expect(watched.first?.viewings.count == 2)
    }

    @Test func aSecondImportKeepsTheUsersEdits() async throws {
        try await world.importDiary("diary.csv", Self.diary)
        let id = try #require(await world.entries().first?.viewing.id)
        let draft = try typed(date: "2022-02-02", rating: "1")
        _ = try await world.movies.editViewing.execute(id, draft).get()

        #expect(try await world.importDiary("diary.csv", Self.diary).imported == 0)
        #expect(try await world.shelf(.ratings).map(\.rating?.stars) == [1])
    }

    @Test(arguments: ["films.csv", "unwatched.csv", "to be watched.csv"])
    func asksWhatABareListIs(name: String) async throws {
        let path = try world.folder.write(name, Self.films)

        let outcome = try await world.attemptImport(DiaryImport(path: path))

        #expect(outcome == .needsAnswer(.whichList(file: path)))
    }

    @Test func aNamedListCanGoOnTheWatchlistInstead() async throws {
        try await world.importDiary("best.csv", ListTests.letterboxdList, list: .watchlist)

        #expect(try await world.shelf(.watchlist).map(\.movie.title) == ["Alien", "Zorb"])
        #expect(try await world.lists().isEmpty)
    }

    @Test func refusesDatesThatASpreadsheetLeftAsNumbers() async throws {
        let reason = SkippedRow.Reason.unreadable(.date, value: "44360")
        let skip = SkippedRow(reason, file: "a.csv", at: .line(2, title: "Alien"))

        await #expect(throws: MoviesError.mostlyUnreadable(skip)) {
            try await world.importDiary("a.csv", "Name,Year,Watched Date\nAlien,1979,44360")
        }
    }

    @Test func aResavedFileReadsTheSameOrGetsAQuestion() async throws {
        let text =
            """
            My diary\r
            \r
            DATE;NAME;YEAR;RATING;WATCHED DATE\r
            03.02.2021;Alien;1979;4,5;01.02.2021\r

            """
        let path = try world.folder.write("a.csv", text)
        let outcome = try await world.attemptImport(DiaryImport(path: path))

        #expect(outcome == .needsAnswer(.whichDateOrder(file: path, example: "01.02.2021")))

        try await world.importDiary("a.csv", text.replacing("03.02", with: "23.02"))

        #expect(try await world.importDiary("a.csv", text, order: .dmy).duplicates == 1)
        #expect(try await world.entries().map(\.viewing.day) == [CalendarDay("2021-02-01")])
        #expect(try await world.shelf(.ratings).map(\.rating?.stars) == [4.5])
    }
}
