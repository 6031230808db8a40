@testable import Movies

/// Keeps a key in memory.
actor FakeKeyStore: KeyStore {
    private var kept: TMDBKey?

    func key() -> Result<TMDBKey?, MoviesError> { .success(kept) }

    func save(_ key: TMDBKey?) -> Result<Void, MoviesError> {
        kept = key
        return .success(())
    }
}
