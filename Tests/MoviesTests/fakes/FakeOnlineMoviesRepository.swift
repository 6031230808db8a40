import CoreDomain

@testable import Movies

/// A TMDB that finds the same films for every query, on one page.
actor FakeOnlineMoviesRepository: OnlineMoviesRepository {
    private let movies: [Movie]
    private var cache: [String: [Int: Page<Movie>]] = [:]

    init(_ movies: [Movie] = []) { self.movies = movies }

    func cachedPage(_ number: Int, of query: MovieQuery) -> Result<Page<Movie>?, MoviesError> {
        .success(cache[query.key]?[number])
    }

    func fetchPage(
        _ number: Int,
        of query: MovieQuery,
        key: TMDBKey
    ) -> Result<FetchedPage<Movie>, MoviesError> {
        verify(key).map {
            let page = Page(items: number == 1 ? movies : [], number: number, hasMore: false)
            cache[query.key, default: [:]][number] = page
            return FetchedPage(page: page)
        }
    }

    func fetchDetails(of movie: Movie, key: TMDBKey) -> Result<Void, MoviesError> { verify(key) }

    func verify(_ key: TMDBKey) -> Result<Void, MoviesError> {
        key.secret == World.apiKey ? .success(()) : .failure(.wrongKey)
    }

    func purge() -> Result<Void, MoviesError> { .success(cache.removeAll()) }
}
