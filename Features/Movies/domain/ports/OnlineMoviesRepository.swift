import CoreDomain

/// TMDB, behind a cache. Its films come back under the ids that they have in the app.
protocol OnlineMoviesRepository: Sendable {
    /// Returns the page as it was last fetched, without asking the service.
    func cachedPage(
        _ number: Int,
        of query: MovieQuery
    ) async -> Result<Page<Movie>?, MoviesError>

    /// Asks the service for a page, and caches it.
    func fetchPage(
        _ number: Int,
        of query: MovieQuery,
        key: TMDBKey
    ) async -> Result<FetchedPage<Movie>, MoviesError>

    /// Adds the service's facts to a film, if it has any.
    func fetchDetails(of movie: Movie, key: TMDBKey) async -> Result<Void, MoviesError>

    /// Succeeds if the service accepts the key.
    func verify(_ key: TMDBKey) async -> Result<Void, MoviesError>

    /// Forgets all that came from the service, except the names of films that have entries.
    func purge() async -> Result<Void, MoviesError>
}
