/// A stored film, which keeps its id whichever sources tell of it.
///
/// Its facts read as its own properties, so `movie.title` is `movie.facts.title`.
@dynamicMemberLookup
struct Movie: Equatable, Identifiable, Sendable {
    let id: Int
    let facts: MovieFacts
    /// Some of the facts are TMDB's, which asks for a notice and forbids keeping them.
    var isFromTMDB = false

    subscript<Fact>(dynamicMember fact: KeyPath<MovieFacts, Fact>) -> Fact {
        facts[keyPath: fact]
    }
}
