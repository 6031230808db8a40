/// The user's viewings, ratings and watchlist.
///
///     await diary.update(movieID) { history in
///         history.rate(rating, on: today)
///     }
protocol DiaryRepository: Sendable {
    typealias Change = @Sendable (inout History) throws(MoviesError) -> Void

    /// Returns the history of every film that has an entry, in order of title.
    func all() async -> Result<[History], MoviesError>

    /// Returns the same without TMDB's facts, which may not be kept and so stay out of files.
    func allWithoutTMDBFacts() async -> Result<[History], MoviesError>

    /// Returns the history of any known film, which may be empty.
    func history(of movieID: Int) async -> Result<History, MoviesError>

    /// Applies `change` in one transaction. New viewings come back with their ids.
    func update(_ movieID: Int, _ change: @escaping Change) async -> Result<History, MoviesError>

    /// Runs work that takes several steps in one transaction. If it throws, nothing is kept.
    func write<Value: Sendable>(
        _ work: @Sendable (any MovieStore, any HistoryStore) throws -> Value
    ) async -> Result<Value, MoviesError>
}
