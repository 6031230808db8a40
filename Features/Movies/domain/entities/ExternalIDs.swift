/// What other services call a film.
struct ExternalIDs: Hashable, Sendable {
    var imdb: String?
    var tmdb: Int?
    /// The film's link.
    var letterboxd: String?

    var isEmpty: Bool { self == ExternalIDs() }

    /// Whether one service knows the two as different films.
    func contradict(_ other: ExternalIDs) -> Bool {
        // Letterboxd has had two forms of link, and one film has both.
        let hasSameLinkForm =
            letterboxd?.hasPrefix(Self.shortLink) == other.letterboxd?.hasPrefix(Self.shortLink)
        return Self.differ(imdb, other.imdb) || Self.differ(tmdb, other.tmdb)
            || (hasSameLinkForm && Self.differ(letterboxd, other.letterboxd))
    }

    func joined(with other: ExternalIDs) -> ExternalIDs {
        ExternalIDs(
            imdb: imdb ?? other.imdb,
            tmdb: tmdb ?? other.tmdb,
            letterboxd: letterboxd ?? other.letterboxd
        )
    }

    /// The text, if it has the form of an IMDb id.
    static func imdb(_ text: String?) -> String? {
        guard let bytes = text?.utf8, (3...14).contains(bytes.count), bytes.starts(with: "tt".utf8)
        else { return nil }
        return bytes.dropFirst(2).allSatisfy { (0x30...0x39).contains($0) } ? text : nil
    }

    private static let shortLink = "https://boxd.it/"

    private static func differ<ID: Equatable>(_ one: ID?, _ other: ID?) -> Bool {
        one != nil && other != nil && one != other
    }
}
