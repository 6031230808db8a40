import CoreDomain
import TestSupport
import Testing

@testable import Movies

/// Logging, editing and counting viewings.
struct DiaryTests {
    let world: World
    let alien: Int

    init() async throws {
        world = try World()
        alien = try await world.id(of: "alien")
    }

    @Test func loggingTakesTheFilmOffTheWatchlistAndSpotsARewatch() async throws {
        let watchlist = MovieFilter(scope: .watchlist)
        _ = try await world.movies.setWatchlist.execute([alien], isOnWatchlist: true).get()
        #expect(try await world.movies.pickMovie.execute(watchlist).get().movie.id == alien)

        let first = try await world.log(alien, typed(date: "2020-01-01"))
        let second = try await world.log(alien)

        #expect(!first.isRewatch)
        #expect(second.isRewatch)
        #expect(await world.movies.pickMovie.execute(watchlist).failure == .emptyWatchlist)
    }

    @Test func theRatingFollowsTheLatestViewing() async throws {
        try await world.log(alien, typed(rating: "4,5"))
        try await world.log(alien, typed(date: "2001-01-01", rating: "2"))
        try await world.log(alien, typed(date: "none", rating: "1"))

        #expect(try await world.shelf(.ratings).map(\.rating?.stars) == [4.5])
        #expect(try await world.entries().map(\.viewing.day?.year) == [2026, 2001])
    }

    @Test func anEditChangesOnlyWhatItNames() async throws {
        let id = try #require(await world.log(alien, typed(rating: "3", note: "Dark")).id)
        let draft = try typed(date: "yesterday", rating: "5")

        let edited = try await world.movies.editViewing.execute(id, draft).get()

        let yesterday = CalendarDay("2026-03-13")
        #expect(
            edited.viewing
                == Viewing(id: id, day: yesterday, rating: Rating(halves: 10), note: "Dark")
        )
        #expect(edited.history.rating?.stars == 5)
    }

    @Test func aFilmKeepsItsRatingUntilThatIsRemovedToo() async throws {
        let id = try #require(await world.log(alien, typed(rating: "5")).id)

        _ = try await world.movies.removeViewing.execute([id]).get()
        #expect(try await world.shelf(.ratings).map(\.rating?.stars) == [5])

        _ = try await world.movies.rateMovie.execute([alien], nil).get()
        #expect(try await world.diary.all().get().isEmpty)
        #expect(await world.movies.removeViewing.execute([id]).failure == .unknownViewing(id))
    }

    @Test func badInputChangesNothing() async throws {
        for rating in ["0", "5.5", "3.3", "-1", "nan", "inf", "1e300", "good"] {
            #expect(throws: MoviesError.invalidRating(rating)) { try Rating.read(rating) }
        }
        for date in ["2026-02-30", "2026-03-15"] {
            await #expect(throws: MoviesError.self) {
                try await world.log(alien, typed(date: date))
            }
        }

        await #expect(throws: MoviesError.unknownMovie(-1)) { try await world.log(-1) }
        #expect(try await world.diary.all().get().isEmpty)
    }

    @Test func statisticsCountFilmsAndViewingsApart() async throws {
        try await world.log(alien, typed(date: "2020-01-01"))
        try await world.log(alien, typed(rating: "5"))
        try await world.log(world.id(of: "psycho"), typed(rating: "4"))
        let stats = try await world.movies.getStatistics.execute().get()

        #expect(stats.films == 2)
        #expect(stats.viewings == 3)
        #expect(stats.minutes == 343)
        #expect(stats.averageRating == 4.5)
        #expect(stats.byYear == [.init(key: 2020, count: 1), .init(key: 2026, count: 2)])
        #expect(stats.byDecade.map(\.key) == [1960, 1970])
        #expect(stats.byGenre.first == .init(key: "Horror", count: 2))
        #expect(stats.byRating.map(\.count) == [0, 0, 0, 0, 0, 0, 0, 1, 0, 1])
    }
}
