/// The rules that TMDB sets for its clients.
enum TMDBRules {
    /// Its terms allow its data to be kept for six months.
    static let retention = Duration.seconds(180 * 24 * 60 * 60)
    /// It refuses to give a later page of results.
    static let lastPage = 500
}
