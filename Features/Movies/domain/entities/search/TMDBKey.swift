import CoreDomain

/// Either of an account's two credentials. Users mix them up, so the form decides which it is.
struct TMDBKey: Equatable, Sendable {
    let secret: String

    init(_ typed: String) throws(MoviesError) {
        secret = typed.trimmed
        guard (1...2000).contains(secret.utf8.count),
            secret.utf8.allSatisfy({ (0x21...0x7E).contains($0) })
        else {
            throw .malformedKey
        }
    }

    /// The short "API Key", as against the long "API Read Access Token".
    var isAPIKey: Bool { secret.count == 32 && secret.allSatisfy(\.isHexDigit) }
}
