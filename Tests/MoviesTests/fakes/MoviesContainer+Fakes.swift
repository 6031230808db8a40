import TestSupport

@testable import Movies

extension Movie {
    static let zorb = Movie(id: 1, facts: MovieFacts(title: "Zorb", year: 2001))
}

extension MoviesContainer {
    /// The feature over fakes, with `Movie.zorb` in the catalogue and its sequel on TMDB.
    static func fake(reader: FakeDiaryReader = FakeDiaryReader()) -> MoviesContainer {
        let sequel = Movie(id: 2, facts: MovieFacts(title: "Zorb II"), isFromTMDB: true)
        return MoviesContainer(
            time: ManualClock(skipsSleeps: true),
            catalog: FakeMovieCatalog([.zorb]),
            diary: FakeDiaryRepository([Movie.zorb.facts]),
            queries: FakeMovieQueriesRepository(),
            online: FakeOnlineMoviesRepository([sequel]),
            keys: FakeKeyStore(),
            reader: reader,
            exporter: FakeDiaryExporter()
        )
    }
}
