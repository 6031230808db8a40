/// The user's viewings, ratings, watchlist and named lists.
///
///     await diary.write(as: { history in .rated([history.movie], rating) }) { stores in
///         try stores.updateHistory(of: movieID) { $0.rate(rating, on: today) }
///     }
protocol DiaryRepository: Sendable {
    /// Returns the history of every film that has an entry, in order of title.
    func all() async -> Result<[History], MoviesError>

    /// Returns the history of any known film, which may be empty.
    func history(of movieID: Int) async -> Result<History, MoviesError>

    /// Runs work that only reads on one consistent state of the diary.
    func read<Value: Sendable>(
        _ work: @Sendable (DiaryStores) throws -> Value
    ) async -> Result<Value, MoviesError>

    /// Runs work as one transaction and one step that can be undone. If it throws, nothing is kept.
    func write<Value: Sendable>(
        as action: @Sendable (Value) -> MoviesAction,
        _ work: @Sendable (DiaryStores) throws -> Value
    ) async -> Result<Value, MoviesError>
}
