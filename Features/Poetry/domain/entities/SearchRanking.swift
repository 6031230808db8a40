/// The order in which a search gives its matches.
struct SearchRanking: Equatable, Sendable {
    /// A way in which a poem can match a query.
    enum MatchKind: Sendable {
        case wholeTitle
        case wordsInTitleOrPoet
        case phrase
        case wordsAnywhere
    }

    /// Checking for a phrase is the slow part of a search. A limit of 4,000 is more than PoetryDB's
    /// whole collection, and keeps a far larger library quick enough to search as you type.
    static let standard = SearchRanking(
        order: [.wholeTitle, .wordsInTitleOrPoet, .phrase, .wordsAnywhere],
        phraseCandidateLimit: 4000
    )

    static let wholeTitlesOnly = SearchRanking(order: [.wholeTitle], phraseCandidateLimit: 0)

    static let titlesAndPoetsOnly = SearchRanking(
        order: [.wholeTitle, .wordsInTitleOrPoet],
        phraseCandidateLimit: 0
    )

    let order: [MatchKind]
    /// How many of the poems that have every word are checked for the words as a phrase.
    let phraseCandidateLimit: Int
}
