import CoreDomain

/// Forgets the key and, as TMDB's terms ask, its data.
struct LogOutUseCase: Sendable {
    enum Outcome { case loggedOut, keyInEnvironment }

    let online: any OnlineMoviesRepository
    let keys: any KeyStore

    func execute() async -> Result<Outcome, MoviesError> {
        await .catching {
            try await online.purge().get()
            try await keys.save(nil).get()
            return try await keys.key().get() == nil ? .loggedOut : .keyInEnvironment
        }
    }
}
