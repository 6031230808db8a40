import CoreDomain
import TestSupport
import Testing

@testable import Movies

/// Importing IMDb's ratings and lists.
struct IMDbImportTests {
    let world: World

    init() throws {
        world = try World()
    }

    @Test(arguments: [
        """
        "position","const","created","Title","Title type","Directors","You rated","Year","Genres"
        "1","tt01","Fri Nov  7 09:07:24 2014","Zorb","Feature Film","A B, C D","7","2011","sci_fi"
        """,
        """
        Const,Your Rating,Date Added,Title,Title Type,Directors,Year,Genres
        tt01,7,2014-11-07,Zorb,movie,"A B, C D",2011,Sci-Fi
        """,
        """
        Const,Your Rating,Date Rated,Title,Original Title,Title Type,Year,Genres,Directors
        tt01,7,7 Nov 2014,Zorb,Der Zorb,Film,2011,Sci-Fi,"A B,C D"
        """,
    ])
    func readsEveryLayoutAndLanguage(text: String) async throws {
        try await world.importDiary("ratings.csv", text)
        let history = try #require(await world.shelf(.ratings).first)

        #expect(history.rating?.stars == 3.5)
        #expect(history.movie.ids.imdb == "tt01")
        #expect(history.movie.directors == ["A B", "C D"])
        #expect(history.movie.genres == ["Science Fiction"])
        #expect(try await world.entries().isEmpty)
    }

    @Test func listsTelevisionAndOddRowsAsSkipped() async throws {
        let summary = try await world.importDiary(
            "a.csv",
            """
            Const,Your Rating,Title,Title Type,Year
            tt1,9,Alien,TV Episode,1979
            tt2,9,B,Elokuva,1979
            tt3,11,C,Movie,1979
            tt4,1,Zorb,Video,1979
            """
        )

        #expect(
            summary.skipped.map(\.reason) == [
                .notAFilm(type: "TV Episode"), .unknownType("Elokuva"),
                .unreadable(.rating, value: "11"),
            ]
        )
        #expect(try await world.diary.all().get().map(\.movie.title) == ["Zorb"])
    }

    @Test func readsLatin1() async throws {
        let bytes = "Const,Your Rating,Title,Year\ntt1,9,Amélie,2001".unicodeScalars.map {
            UInt8($0.value)
        }
        try await world.importDiary(DiaryImport(path: world.folder.write("a.csv", bytes: bytes)))

        #expect(try await world.shelf(.ratings).map(\.movie.directors) == [["Jean-Pierre Jeunet"]])
    }

    @Test func aRatedFilmOnTheWatchlistIsOnBothShelves() async throws {
        try await world.importDiary(
            "WATCHLIST.csv",
            "Position,Const,Created,Title,Year,Your Rating\n1,tt1,2020-01-02,Zorb,2011,8"
        )

        #expect(try await world.shelf(.watchlist).count == 1)
        #expect(try await world.shelf(.watched).count == 1)
    }
}
