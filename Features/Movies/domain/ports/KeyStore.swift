/// Keeps the user's TMDB key.
protocol KeyStore: Sendable {
    /// Returns the key in use, if there is one.
    func key() async -> Result<TMDBKey?, MoviesError>

    /// Keeps a key, or forgets it for `nil`.
    func save(_ key: TMDBKey?) async -> Result<Void, MoviesError>
}
