import CoreDomain
import CoreFiles

/// The key in the secrets file, unless the environment supplies one.
struct FileKeyStore: KeyStore {
    let file: SecretsFile
    let fromEnvironment: String?

    func key() async -> Result<TMDBKey?, MoviesError> {
        await .catching {
            let text = try fromEnvironment?.trimmed.isEmpty == false ? fromEnvironment : file.read()
            return try text.map(TMDBKey.init)
        }
    }

    func save(_ key: TMDBKey?) async -> Result<Void, MoviesError> {
        await .catching { if let key { try file.write(key.secret) } else { try file.delete() } }
    }
}
