import TestSupport
import Testing

@testable import Movies

/// Importing tables that mix seen films with others, or that people have written by hand.
struct HomeMadeImportTests {
    let world: World

    init() throws {
        world = try World()
    }

    /// A line for each film, such as `Zorb (2001) 4.5 2025-03-13`.
    func films() async throws -> [String] {
        try await world.diary.all().get().map { history in
            let parts = [
                history.movie.name,
                history.rating?.stars.description,
                history.lastSeen?.description,
                history.isOnWatchlist ? "to watch" : nil,
            ]
            return parts.compactMap(\.self).joined(separator: " ")
        }
    }

    @Test(arguments: [
        "Title,Year,Rating\nZorb,2001,8/10",
        "Title,Year,Rating\nZorb,2001,4 out of 5",
        "Title,Year,Score\nZorb,2001,80%",
        "Title,Year,Stars\nZorb,2001,⭐️⭐️⭐️⭐️",
        "Title,Year,Stars\nZorb,2001,****",
        "Title,Year,Rating\nZorb,2001,4 stars",
        "Movie,Year Released,Rating (out of 20)\nZorb,2001,16",
        "Title,Year,Score (1-10)\nZorb,2001,8",
        "Title,Year,IMDb Rating (/10),Your Rating /5\nZorb,2001,6,4",
        "Title,Year,Rating （out of 10）\nZorb,2001,８",
        "Titel;Jahr;Bewertung\nZorb;2001;4,0",
    ])
    func aRatingReadsHoweverItIsWritten(text: String) async throws {
        try await world.importDiary("a.csv", text)

        #expect(try await films() == ["Zorb (2001) 4.0"])
    }

    @Test(arguments: [
        "Title,Year,Watched?\nZorb,2001,Yes\nQuill,1990,No",
        "Title,Year,Seen\nZorb,2001,x\nQuill,1990,",
        "Title,Year,Status,Rating\nZorb,2001,Watched,\nQuill,1990,Unwatched,",
    ])
    func aFilmThatIsNotTickedIsStillToWatch(text: String) async throws {
        try await world.importDiary("a.csv", text)

        #expect(try await films() == ["Quill (1990) to watch", "Zorb (2001)"])
    }

    @Test func iCheckMoviesHasADateOrNoInOneColumn() async throws {
        let summary = try await world.importDiary(
            "a.csv",
            """
            title,year,checkedcount,checked,watchlist
            Zorb,2001,812,2025-03-13 21:00:11,no
            Quill,1990,90,no,yes
            Other,1991,7,no,no
            """
        )

        #expect(try await films() == ["Quill (1990) to watch", "Zorb (2001) 2025-03-13"])
        #expect(summary.skipped.map(\.reason) == [.notSeen])
    }

    @Test(arguments: [
        """
        SIMKL_ID,Title,Type,Year,Watchlist,LastEpWatched,WatchedDate,Rating
        1,Zorb,movie,2001,completed,,13-03-2025 12:00:00,4
        2,Quill,movie,1990,plan to watch,,,
        3,Other,movie,1991,dropped,,,
        4,Long,anime,1998,completed,s1e26,01-02-2020 12:00:00,9
        """,
        """
        {"anime": [{"show": {"title": "Long", "ids": {"simkl": 4}}}], "movies": [
          {"status": "completed", "last_watched_at": "2025-03-13T12:00:00Z", "user_rating": 4,
           "movie": {"title": "Zorb", "year": 2001, "ids": {"simkl": 1, "tmdb": "7"}}},
          {"status": "plantowatch", "movie": {"title": "Quill", "year": 1990, "ids": {"simkl": 2}}},
          {"status": "dropped", "movie": {"title": "Other", "year": 1991, "ids": {"simkl": 3}}}]}
        """,
    ])
    func simklRatesOutOfTenAndMixesInWhatWasNotSeen(text: String) async throws {
        let summary = try await world.importDiary("backup", text)

        #expect(try await films() == ["Quill (1990) to watch", "Zorb (2001) 2.0 2025-03-13"])
        #expect(summary.skipped.count == 2)
    }

    @Test func aWatchlistWithAnEmptyColumnOfRatingsIsNotWatched() async throws {
        try await world.importDiary("watchlist.csv", "Name,Year,Rating,Your Rating\nZorb,2001,8.2,")

        #expect(try await films() == ["Zorb (2001) to watch"])
    }

    @Test func netflixMarksEpisodesOnlyInTheirTitles() async throws {
        let summary = try await world.importDiary(
            "NetflixViewingHistory.csv",
            "Title,Date\nZorb: Part 2,3/13/25\nLong: Season 1: Pilot,3/14/25"
        )

        #expect(try await films() == ["Zorb: Part 2 2025-03-13"])
        #expect(summary.skipped.map(\.reason) == [.episode])
    }

    @Test func movieLensHasASecondTitleInBrackets() async throws {
        try await world.importDiary(
            "a.csv",
            "imdb_id,rating,title\n1,4,\"Zorb (Zorbe, Le) (2001)\""
        )

        #expect(try await world.find("zorb").map(\.facts.titles) == [["Zorb", "Le Zorbe"]])
    }

    @Test func aNoteWithAFilmOnEachLineNeedsNoHeader() async throws {
        try await world.importDiary("watchlist.md", "# Soon\n- Zorb (2001)\n\n2. Quill, Ink (1990)")

        #expect(try await films() == ["Quill, Ink (1990) to watch", "Zorb (2001) to watch"])
    }
}
