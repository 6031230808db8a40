/// The searches that the user has made.
protocol MovieQueriesRepository: Sendable {
    /// Returns the queries, newest first.
    func recent() async -> Result<[String], MoviesError>

    /// Makes the query the newest, in place of any with its key, and keeps only the last `limit`.
    func save(_ query: MovieQuery, limit: Int) async -> Result<Void, MoviesError>
}
