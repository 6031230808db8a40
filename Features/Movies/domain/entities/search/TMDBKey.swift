import CoreDomain

/// Either of a TMDB account's two credentials. Users mix them up, so its shape decides which it is.
struct TMDBKey: Confidential, Equatable, Sendable {
    private static let apiKeyLength = 32
    /// A token has a few hundred characters, so anything longer was pasted by mistake.
    private static let lengths = 1...2000
    /// An HTTP header can carry only visible ASCII.
    private static let allowedBytes = UInt8(ascii: "!")...UInt8(ascii: "~")

    let secret: String

    init(_ typed: String) throws(MoviesError) {
        secret = typed.trimmed
        let bytes = secret.utf8
        guard Self.lengths.contains(bytes.count), bytes.allSatisfy(Self.allowedBytes.contains)
        else { throw .malformedKey }
    }

    /// Whether it is the short "API Key", and not the long "API Read Access Token".
    var isAPIKey: Bool {
        secret.count == Self.apiKeyLength && secret.allSatisfy(\.isHexDigit)
    }
}
