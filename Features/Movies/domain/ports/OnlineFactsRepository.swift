import CoreDomain

/// TMDB's facts, which the caller looks over before they are joined to a stored film.
protocol OnlineFactsRepository: Sendable {
    /// Returns the ids of the films whose details are stored.
    func detailedMovieIDs() async -> Result<Set<Int>, MoviesError>

    /// Asks the service for a page of results, and stores nothing.
    func search(
        _ query: MovieQuery,
        page: Int,
        key: TMDBKey
    ) async -> Result<Page<MovieFacts>, MoviesError>

    /// Returns `nil` for a film that the service does not know by these ids. It stores nothing.
    func details(of ids: ExternalIDs, key: TMDBKey) async -> Result<MovieFacts?, MoviesError>

    /// Links the film to these details, and stores them. Saves in a row are undone as one step.
    func save(_ details: MovieFacts, of movieID: Int) async -> Result<Void, MoviesError>
}
