import CoreDomain

/// Forgets the key and, as TMDB's terms ask, TMDB's data.
struct LogOutUseCase: Sendable {
    enum Outcome {
        case loggedOut
        /// The environment still supplies a key, so searches still go online.
        case keyInEnvironment
    }

    let online: any OnlineMoviesRepository
    let keys: any KeyStore

    func execute() async -> Result<Outcome, MoviesError> {
        await .catching {
            try await online.purge().get()
            try await keys.save(nil).get()
            let remainingKey = try await keys.key().get()
            return remainingKey == nil ? .loggedOut : .keyInEnvironment
        }
    }
}
