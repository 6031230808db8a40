import CoreDomain

/// Keeps a key only once TMDB has accepted it.
struct LogInUseCase: Sendable {
    let online: any OnlineMoviesRepository
    let keys: any KeyStore

    func execute(_ typed: String) async -> Result<Void, MoviesError> {
        await .catching {
            let key = try TMDBKey(typed)
            try await online.verify(key).get()
            try await keys.save(key).get()
        }
    }
}
