import CoreDomain

/// TMDB, behind a cache. Its films come back under the ids that they have in Satchel.
protocol OnlineMoviesRepository: Sendable {
    /// The page as it was last fetched, without asking the service.
    func cachedPage(_ number: Int, of query: MovieQuery) async -> Result<Page<Movie>?, MoviesError>
    func fetchPage(_ number: Int, of query: MovieQuery, key: TMDBKey) async -> Result<
        Page<Movie>, MoviesError
    >
    /// Adds the service's facts to a film, if it has any.
    func fetchDetails(of movie: Movie, key: TMDBKey) async -> Result<Void, MoviesError>
    func verify(_ key: TMDBKey) async -> Result<Void, MoviesError>
    /// Forgets all that came from the service, but for the names of the films that the user has entries for.
    func purge() async -> Result<Void, MoviesError>
}
