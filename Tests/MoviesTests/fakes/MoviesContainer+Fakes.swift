import TestSupport

@testable import Movies

extension Movie {
    static let zorb = Movie(id: 1, facts: MovieFacts(title: "Zorb", year: 2001))
    static let quill = Movie(id: 2, facts: MovieFacts(title: "Quill", year: 1990, runtime: 85))
}

extension MoviesContainer {
    /// The feature over fakes, with these films in the catalogue and a sequel on TMDB.
    static func fake(
        films: [Movie] = [.zorb],
        reader: FakeDiaryReader = FakeDiaryReader()
    ) -> MoviesContainer {
        let sequel = Movie(id: 2, facts: MovieFacts(title: "Zorb II"), isFromTMDB: true)
        let diary = FakeDiaryRepository(films.map(\.facts))
        return MoviesContainer(
            time: ManualClock(skipsSleeps: true),
            settings: FakeSettings(),
            catalog: FakeMovieCatalog(films),
            catalogSource: FakeCatalogSource(),
            browser: FakeMovieBrowser(films: films),
            diary: diary,
            undoHistory: diary.log,
            queries: FakeMovieQueriesRepository(),
            online: FakeOnlineMoviesRepository([sequel]),
            onlineFacts: FakeOnlineFactsRepository(),
            posters: FakePosterRepository(),
            imageDecoder: FakeImageDecoder(),
            keys: FakeKeyStore(),
            reader: reader,
            exporter: FakeDiaryExporter()
        )
    }
}
