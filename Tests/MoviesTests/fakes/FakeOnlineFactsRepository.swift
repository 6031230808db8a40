import CoreDomain

@testable import Movies

/// A TMDB that finds the same films for every query, on one page.
actor FakeOnlineFactsRepository: OnlineFactsRepository {
    private let films: [MovieFacts]
    private(set) var saved: [Int: MovieFacts] = [:]

    init(_ films: [MovieFacts] = []) {
        self.films = films
    }

    func detailedMovieIDs() -> Result<Set<Int>, MoviesError> {
        .success(Set(saved.keys))
    }

    func search(_ query: MovieQuery, page: Int, key: TMDBKey) -> Result<
        Page<MovieFacts>, MoviesError
    > {
        .success(Page(items: films.map(\.identity), number: page, hasMore: false))
    }

    func details(of ids: ExternalIDs, key: TMDBKey) -> Result<MovieFacts?, MoviesError> {
        let film = films.first { film in
            ids.tmdb == nil ? film.ids.imdb == ids.imdb : film.ids.tmdb == ids.tmdb
        }
        return .success(film)
    }

    func save(_ details: MovieFacts, of movieID: Int) -> Result<Void, MoviesError> {
        saved[movieID] = details
        return .success(())
    }
}
