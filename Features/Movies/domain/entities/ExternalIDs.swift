/// The ids that other services have for a film.
struct ExternalIDs: Hashable, Sendable {
    /// An IMDb id is `tt` and then digits. Today's have seven or eight, so this leaves room.
    private static let imdbLengths = 3...14
    private static let imdbPrefix = "tt"
    private static let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
    private static let shortLinkPrefix = "https://boxd.it/"

    var imdb: String?
    var tmdb: Int?
    /// The link to the film's page.
    var letterboxd: String?

    var isEmpty: Bool {
        self == ExternalIDs()
    }

    /// TMDB finds a film by its own id or by IMDb's, but not by a link.
    var areKnownToTMDB: Bool {
        imdb != nil || tmdb != nil
    }

    /// What a film is called while nothing but these ids is known of it.
    var standInTitle: String? {
        standInTitles.first
    }

    /// A film keeps its stand-in when it gains another id, so any of these may be one.
    var standInTitles: [String] {
        [imdb, tmdb.map { "tmdb:\($0)" }, letterboxd].compactMap(\.self)
    }

    /// Returns the text if it has the form of an IMDb id, such as `tt0078748`.
    static func validIMDbID(_ text: String?) -> String? {
        guard let bytes = text?.utf8,
            imdbLengths.contains(bytes.count),
            bytes.starts(with: imdbPrefix.utf8)
        else { return nil }
        let number = bytes.dropFirst(imdbPrefix.utf8.count)
        return number.allSatisfy(digits.contains) ? text : nil
    }

    /// Whether a service knows the two as different films.
    func contradict(_ other: ExternalIDs) -> Bool {
        // One film has both `boxd.it/2awY` and `letterboxd.com/film/alien`, so only links of the
        // same form can be compared.
        let haveSameLinkForm = hasShortLink == other.hasShortLink
        return Self.differ(imdb, other.imdb)
            || Self.differ(tmdb, other.tmdb)
            || (haveSameLinkForm && Self.differ(letterboxd, other.letterboxd))
    }

    /// Returns these ids with their gaps filled from the others.
    func joined(with other: ExternalIDs) -> ExternalIDs {
        ExternalIDs(
            imdb: imdb ?? other.imdb,
            tmdb: tmdb ?? other.tmdb,
            letterboxd: letterboxd ?? other.letterboxd
        )
    }

    private var hasShortLink: Bool {
        letterboxd?.hasPrefix(Self.shortLinkPrefix) == true
    }

    private static func differ<ID: Equatable>(_ one: ID?, _ other: ID?) -> Bool {
        one != nil && other != nil && one != other
    }
}
