/// One film in a list.
struct MovieItemViewModel {
    /// Two names are enough to tell namesakes apart. The film's details have the others.
    private static let mostPeople = 2

    let id: String
    let title: String
    let year: String
    let people: String
    /// The user's rating of the film, or else `watchlist` or `seen`.
    let mark: String

    init(_ movie: Movie, history: History? = nil) {
        let names = movie.directors.isEmpty ? movie.cast : movie.directors
        id = String(movie.id)
        title = movie.title
        year = movie.year?.description ?? ""
        people = names.prefix(Self.mostPeople).joined(separator: ", ")
        mark = history.map(Self.mark) ?? ""
    }

    private static func mark(for history: History) -> String {
        if let rating = history.rating {
            return rating.text
        }
        return history.isOnWatchlist ? "watchlist" : "seen"
    }
}
