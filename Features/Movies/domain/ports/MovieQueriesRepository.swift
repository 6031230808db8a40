protocol MovieQueriesRepository: Sendable {
    /// Newest first.
    func recent() async -> Result<[String], MoviesError>
    /// Makes the query the newest, in place of any with its key, and forgets all but the last `limit`.
    func save(_ query: MovieQuery, limit: Int) async -> Result<Void, MoviesError>
}
