/// A film with what the user has noted about it.
struct MovieDetails: Equatable, Sendable {
    let history: History
    /// Why TMDB could not add to it.
    var problem: MoviesError?
}
