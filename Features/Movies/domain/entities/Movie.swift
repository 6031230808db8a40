/// A film with its one identity in Satchel, whichever sources have told of it.
@dynamicMemberLookup
struct Movie: Equatable, Identifiable, Sendable {
    let id: Int
    let facts: MovieFacts
    /// Some of the facts are TMDB's, which asks for a notice and forbids keeping them.
    var isFromTMDB = false

    subscript<Fact>(dynamicMember fact: KeyPath<MovieFacts, Fact>) -> Fact { facts[keyPath: fact] }
}
