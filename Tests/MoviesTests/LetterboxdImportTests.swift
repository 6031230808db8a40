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

        let entries = try await world.entries()

        #expect(
            entries.compactMap(\.viewing.day?.description) == [
                "2021-06-02", "2021-03-07", "2020-06-16", "2020-06-16", "1996-08-24",
            ]
        )
        #expect(entries.first?.viewing.note == "A\nB")
        #expect(entries.first?.viewing.isRewatch == true)
        #expect(
            try await world.shelf(.watched).map(\.movie.title) == [
                "Alien", "\"Zorb\" Again", "Twin", "Twin",
            ]
        )
        #expect(
            try await world.shelf(.watchlist).map(\.watchlistedOn) == [CalendarDay("2019-05-21")]
        )
        #expect(try await world.shelf(.ratings).map(\.rating?.stars) == [3])

        let before = try await world.diary.all().get()

        #expect(try await world.importDiary(request).imported == 0)
        #expect(try await world.diary.all().get() == before)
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
        _ = try await EditViewingUseCase(diary: world.diary, time: world.clock)
            .execute(id, typed(date: "2022-02-02", rating: "1")).get()

        #expect(try await world.importDiary("diary.csv", Self.diary).imported == 0)
        #expect(try await world.shelf(.ratings).map(\.rating?.stars) == [1])
    }

    @Test func asksWhatABareListIs() async throws {
        let list =
            """
            Letterboxd list export v7
            Date,Name,URL
            2021-03-08,Best,x

            Position,Name,Year,URL
            1,Alien,1979,https://boxd.it/a
            """
        for (name, text) in [
            ("films.csv", Self.films), ("unwatched.csv", Self.films),
            ("to be watched.csv", Self.films),
            ("best.csv", list),
        ] {
            let path = try world.folder.write(name, text)
            let outcome = try await world.attemptImport(DiaryImport(path: path))
            #expect(outcome == .needsAnswer(.whichList(file: path)))
        }
        try await world.importDiary("best.csv", list, list: .watchlist)

        #expect(try await world.shelf(.watchlist).map(\.movie.title) == ["Alien"])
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
