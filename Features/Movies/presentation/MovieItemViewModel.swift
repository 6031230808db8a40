/// One film in a list.
struct MovieItemViewModel {
    let id: String
    let title: String
    let year: String
    let people: String
    /// What the user has to do with it, in a word.
    let mark: String

    init(_ movie: Movie, history: History? = nil) {
        id = String(movie.id)
        title = movie.title
        year = movie.year.map { String($0) } ?? ""
        people = (movie.directors.isEmpty ? movie.cast : movie.directors).prefix(2).joined(
            separator: ", "
        )
        mark = history.map { $0.rating?.text ?? ($0.isOnWatchlist ? "watchlist" : "seen") } ?? ""
    }
}
