import CoreDomain
import CoreFiles

/// The key in the secrets file, unless the environment supplies one.
struct FileKeyStore: KeyStore {
    let file: SecretsFile
    let fromEnvironment: String?

    func key() async -> Result<TMDBKey?, MoviesError> {
        await .catching {
            guard let text = fromEnvironment?.nonBlank else {
                return try file.read().map(TMDBKey.init)
            }
            do { return try TMDBKey(text) } catch { throw MoviesError.malformedKeyVariable }
        }
    }

    func save(_ key: TMDBKey?) async -> Result<Void, MoviesError> {
        await .catching { if let key { try file.write(key.secret) } else { try file.delete() } }
    }
}
