import CoreDomain
import Foundation

/// An address that is itself a credential: the one inside a setup token, or the access URL.
struct SimpleFINAddress: Sendable, Confidential {
    /// Hiding a shorter password would garble ordinary words.
    private static let shortestHiddenSecret = 4
    /// Base64 comes in groups of this many characters.
    private static let base64GroupLength = 4

    let url: String

    init?(_ text: String) {
        url = text.trimmed
        guard url.wholeMatch(of: /https?:\/\/[!-~]+/) != nil else { return nil }
    }

    /// Takes Base64 as it gets pasted: wrapped, unpadded, or in the alphabet for URLs.
    init?(token: SetupToken) {
        var base64 = token.text.filter { character in !character.isWhitespace && character != "=" }
        base64.replace("-", with: "+")
        base64.replace("_", with: "/")
        while !base64.count.isMultiple(of: Self.base64GroupLength) {
            base64.append("=")
        }

        guard let data = Data(base64Encoded: base64) else { return nil }
        self.init(String(decoding: data, as: UTF8.self))
    }

    /// The text without this address or its password, which a server may quote in an error.
    func hidden(in text: String) -> String {
        let parts = URLComponents(string: url)
        let secrets = [url, parts?.percentEncodedPassword, parts?.password].compactMap(\.self)

        var safeText = text
        for secret in secrets where secret.count >= Self.shortestHiddenSecret {
            safeText.replace(secret, with: "…")
        }
        return safeText
    }
}
