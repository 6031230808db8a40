import CoreDomain

/// Forgets the key and, as TMDB's terms ask, its data.
struct LogOutUseCase: Sendable {
    let online: any OnlineMoviesRepository
    let keys: any KeyStore

    /// Returns whether a key is still in use, because the environment supplies one.
    func execute() async -> Result<Bool, MoviesError> {
        await .catching {
            try await online.purge().get()
            try await keys.save(nil).get()
            return try await keys.key().get() != nil
        }
    }
}
