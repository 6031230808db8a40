import TestSupport
import Testing

@testable import Movies

/// The rules that join several ports, over their fakes.
struct MoviesUseCaseTests {
    let clock = ManualClock()
    let keys = FakeKeyStore()
    let queries = FakeMovieQueriesRepository()
    let catalog = FakeMovieCatalog([Movie(id: 1, facts: MovieFacts(title: "Zorb", year: 2001))])
    let online = FakeOnlineMoviesRepository([
        Movie(id: 2, facts: MovieFacts(title: "Zorb II"), isFromTMDB: true)
    ])

    func search(_ text: String, isOffline: Bool = false) async throws -> SearchPage {
        try await SearchMoviesUseCase(
            catalog: catalog,
            online: online,
            keys: keys,
            saveQuery: SaveMovieQueryUseCase(queries: queries),
            time: clock
        ).execute(.init(text: text, isOffline: isOffline)).get()
    }

    @Test func theKeyDecidesWhereASearchLooks() async throws {
        #expect(try await search("zorb").source == .catalog)
        try await LogInUseCase(online: online, keys: keys).execute(World.apiKey).get()
        #expect(try await search("zorb").source == .tmdb)
        #expect(try await search("zorb", isOffline: true).source == .catalog)
        try await keys.save(TMDBKey("revoked")).get()
        #expect(try await search("zorb").source == .cache)
        #expect(try await LogOutUseCase(online: online, keys: keys).execute().get() == .loggedOut)
        #expect(try await online.cachedPage(1, of: MovieQuery("zorb")).get() == nil)
    }

    @Test func onlyAQueryThatFindsSomethingIsRemembered() async throws {
        for text in ["zorb 2001", "zorb 1999"] { _ = try await search(text) }
        #expect(
            try await FetchRecentMovieQueriesUseCase(queries: queries).execute().get() == [
                "zorb 2001"
            ]
        )
    }

    @Test func aMostlyUnreadableFileImportsNothing() async throws {
        let skip = ImportSummary.Skip(place: "line 2", reason: .noTitle)
        let row = DiaryRow(facts: MovieFacts(title: "Zorb"), isWatched: true)
        let diary = FakeDiaryRepository()
        let files = FakeDiaryFiles([
            "bad": DiaryFile(rows: [row], skipped: [skip, skip]),
            "fair": DiaryFile(rows: [row], skipped: [skip]),
        ])
        let importDiary = ImportDiaryUseCase(reader: files, diary: diary, time: clock)
        #expect(
            await importDiary.execute(DiaryImport(path: "bad")).failure == .mostlyUnreadable(skip)
        )
        #expect(try await diary.all().get().isEmpty)
        #expect(try await importDiary.execute(DiaryImport(path: "fair")).get().skipped == [skip])
    }
}
