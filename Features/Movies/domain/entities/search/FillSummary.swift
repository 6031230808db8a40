/// What came of completing the user's films from TMDB.
struct FillSummary: Equatable, Sendable {
    var filled = 0
    /// The number of films that had TMDB's details already.
    var alreadyFilled = 0
    /// The number of films that were not reached, because the work stopped.
    var remaining = 0
    var notFound: [Movie] = []
    var ambiguous: [Movie] = []
    /// The films about which TMDB gave no usable answer.
    var failed: [Movie] = []
    /// Why the work stopped early, or else why the last of the failed films failed.
    var problem: MoviesError?
}
