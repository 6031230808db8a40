/// TMDB's posters, behind a cache.
protocol PosterRepository: Sendable {
    /// Returns the image file, or `nil` if the address is not that of one of TMDB's posters.
    func imageFile(at address: String) async -> Result<[UInt8]?, MoviesError>
}
