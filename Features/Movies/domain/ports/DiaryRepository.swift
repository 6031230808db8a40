protocol DiaryRepository: Sendable {
    typealias Change = @Sendable (inout History) throws(MoviesError) -> Void

    /// The history of every film that has an entry, in order of title.
    func all() async -> Result<[History], MoviesError>
    /// The same without TMDB's facts, which may not be kept for good and so stay out of files.
    func ownFacts() async -> Result<[History], MoviesError>
    /// The history of any known film, which may be empty.
    func history(of movie: Int) async -> Result<History, MoviesError>
    /// The id of the film that a viewing is of.
    func movie(ofViewing viewing: Int) async -> Result<Int, MoviesError>
    /// Applies `change` atomically. New viewings come back with their ids.
    func update(_ movie: Int, _ change: @escaping Change) async -> Result<History, MoviesError>
    /// Finds or makes each row's film, whose history then absorbs it: all or nothing.
    func absorb(_ rows: [DiaryRow]) async -> Result<ImportSummary, MoviesError>
    /// Makes two films one, with the entries of both. Either id then names it.
    func merge(_ movie: Int, into other: Int) async -> Result<History, MoviesError>
}
