/// What a search would look through.
struct Overview: Equatable, Sendable {
    /// The number of films in the catalogue.
    let films: Int
    /// Whether there is a key for TMDB.
    let isOnline: Bool
}
