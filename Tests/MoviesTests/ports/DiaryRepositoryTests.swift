import CoreDomain
import TestSupport
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as SQLite does.
struct DiaryRepositoryTests {
    enum Adapter: CaseIterable {
        case fake, sqlite

        /// A diary that knows the films 1 and 2, and has no entries.
        func make() throws -> any DiaryRepository {
            switch self {
            case .fake:
                FakeDiaryRepository(Array(BuiltInCatalog.movies.prefix(2)))
            case .sqlite: try World().diary
            }
        }
    }

    let today = ManualClock().today

    @Test(arguments: Adapter.allCases)
    func keepsEveryFieldAndNumbersNewViewings(adapter: Adapter) async throws {
        let diary = try adapter.make()
        let viewing = Viewing(
            day: today,
            rating: Rating(halves: 9),
            note: "Odd",
            isRewatch: true,
            tags: "a",
            link: "l"
        )
        var expected = History(
            movie: try await diary.history(of: 1).get().movie,
            watchlistedOn: today,
            rating: Rating(halves: 7),
            ratedOn: today,
            viewings: [viewing, Viewing()],
            removals: [.watchlist(on: today), .rating(on: today), .viewing(day: nil, link: "m")]
        )
        let saved = try await diary.update(1) { [expected] in $0 = expected }.get()
        expected.viewings[0].id = 1
        expected.viewings[1].id = 2
        expected.viewings.reverse()

        #expect(saved == expected)
        #expect(try await diary.all().get() == [expected])
    }

    @Test(arguments: Adapter.allCases)
    func aRefusedChangeLeavesNothing(adapter: Adapter) async throws {
        let diary = try adapter.make()
        let result = await diary.update(1) { history in
            history.watchlistedOn = today
            throw MoviesError.noteTooLong
        }

        #expect(result.failure == .noteTooLong)
        #expect(await diary.update(-1) { _ in }.failure == .unknownMovie(-1))
        #expect(try await diary.all().get().isEmpty)
    }

    @Test(arguments: Adapter.allCases)
    func importsARowOnceEvenAfterItIsRemoved(adapter: Adapter) async throws {
        let diary = try adapter.make()
        let rows = [DiaryRow(facts: MovieFacts(title: "Zorb", year: 2001), watchlistedOn: today)]
        func importRows() async throws -> ImportSummary {
            try await diary.change {
                try DiaryImporter(stores: $0).importFile(DiaryFile(rows: rows))
            }.get()
        }

        #expect(try await importRows().imported == 1)
        #expect(try await importRows().duplicates == 1)

        let movie = try #require(await diary.all().get().first?.movie)
        _ = try await diary.update(movie.id) { $0.leaveWatchlist(on: today) }.get()

        #expect(try await importRows().leftOut == [movie])
        #expect(try await diary.all().get().isEmpty)
    }

    @Test(arguments: Adapter.allCases)
    func eitherIdNamesAMergedFilm(adapter: Adapter) async throws {
        let diary = try adapter.make()
        _ = try await diary.update(1) { $0.viewings = [Viewing(day: today)] }.get()
        _ = try await diary.update(2) { $0.watchlistedOn = today }.get()
        let merged = try await diary.change { stores in
            try MovieMerger(movies: stores.movies, histories: stores.histories).merge(1, into: 2)
            return try stores.histories.history(of: 2)
        }.get()

        #expect(merged.movie.id == 2)
        #expect(merged.viewings.count == 1)
        #expect(merged.isOnWatchlist)
        #expect(try await diary.history(of: 1).get() == merged)
        #expect(try await diary.all().get() == [merged])
    }
}
