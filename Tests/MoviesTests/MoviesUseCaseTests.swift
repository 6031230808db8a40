import TestSupport
import Testing

@testable import Movies

/// The rules that join several ports, over their fakes.
struct MoviesUseCaseTests {
    let movies = MoviesContainer.fake()

    func search(_ text: String, page: Int = 1, isOffline: Bool = false) async throws -> SearchPage {
        let request = SearchMoviesUseCase.Request(
            text: text,
            page: page,
            isOffline: isOffline,
            remembersQuery: true
        )
        return try await movies.searchMovies.execute(request).get()
    }

    @Test func theKeyDecidesWhereASearchLooks() async throws {
        #expect(try await search("zorb").source == .catalog)

        try await movies.logIn.execute(World.apiKey).get()
        #expect(try await search("zorb").source == .tmdb)
        #expect(try await search("zorb", isOffline: true).source == .catalog)

        try await movies.keys.save(TMDBKey("revoked")).get()
        #expect(try await search("zorb").source == .cache)

        #expect(try await movies.logOut.execute().get() == .loggedOut)
        #expect(try await movies.online.cachedPage(1, of: MovieQuery("zorb")).get() == nil)
    }

    @Test func theLastPageOfTMDBSaysThatItIsTheLast() async throws {
        try await movies.logIn.execute(World.apiKey).get()

        #expect(try await search("zorb", page: 499).problems == [])
        #expect(try await search("zorb", page: 500).problems == [.lastTMDBPage])
    }

    @Test func onlyAQueryThatFindsSomethingIsRemembered() async throws {
        _ = try await search("zorb 2001")
        _ = try await search("zorb 1999")

        #expect(try await movies.fetchRecentQueries.execute().get() == ["zorb 2001"])
    }

    @Test func aMostlyUnreadableFileImportsNothing() async throws {
        let skip = SkippedRow(.noTitle, file: "a.csv", at: .line(2))
        let row = DiaryRow(facts: MovieFacts(title: "Zorb"), isWatched: true)
        let reader = FakeDiaryReader(files: [
            "bad": .finished(DiaryFile(rows: [row], skipped: [skip, skip])),
            "fair": .finished(DiaryFile(rows: [row], skipped: [skip])),
        ])
        let movies = MoviesContainer.fake(reader: reader)

        let refused = await movies.importDiary.execute(DiaryImport(path: "bad"))
        #expect(refused.failure == .mostlyUnreadable(skip))
        #expect(try await movies.diary.all().get().isEmpty)

        let accepted = try await movies.importDiary.execute(DiaryImport(path: "fair")).get()
        #expect(accepted.summary?.skipped == [skip])
    }
}
