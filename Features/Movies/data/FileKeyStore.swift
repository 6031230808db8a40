import CoreDomain
import CoreFiles

/// Keeps the key in the secrets file. A key in the environment takes its place.
struct FileKeyStore: KeyStore {
    let file: SecretsFile
    let fromEnvironment: String?

    func key() async -> Result<TMDBKey?, MoviesError> {
        guard let text = fromEnvironment?.nonBlank else {
            return await .catching { try file.read().map(TMDBKey.init) }
        }
        do {
            return .success(try TMDBKey(text))
        } catch {
            return .failure(.malformedKeyVariable)
        }
    }

    func save(_ key: TMDBKey?) async -> Result<Void, MoviesError> {
        await .catching {
            if let key {
                try file.write(key.secret)
            } else {
                try file.delete()
            }
        }
    }
}
