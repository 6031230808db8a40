/// TMDB's posters, behind a cache.
protocol PosterRepository: Sendable {
    /// Returns the image file, or `nil` if the address is not that of one of TMDB's posters.
    func imageFile(at address: String) async -> Result<[UInt8]?, MoviesError>

    /// Returns the poster of the film with these ids, or `nil` if TMDB has none.
    func imageFile(ofFilm ids: ExternalIDs, key: TMDBKey) async -> Result<[UInt8]?, MoviesError>
}
