import CorePresentation

/// One film in a list.
struct MovieItemViewModel {
    /// Two names are enough to tell namesakes apart. The film's details have the others.
    private static let mostPeople = 2

    let id: String
    let title: String
    let year: String
    /// The title with the year.
    let name: String
    let runtime: String
    let people: String
    /// The user's rating of the film, or else `watchlist` or `seen`.
    let mark: String

    init(_ movie: Movie, history: History? = nil) {
        let names = movie.directors.isEmpty ? movie.cast : movie.directors
        id = String(movie.id)
        title = movie.title
        year = movie.year?.description ?? ""
        name = movie.name
        runtime = movie.runtime.map { "\($0) min" } ?? ""
        people = names.prefix(Self.mostPeople).joined(separator: ", ")
        mark = history.map(Self.mark) ?? ""
    }

    init(_ history: History) {
        self.init(history.movie, history: history)
    }

    private static func mark(for history: History) -> String {
        if let rating = history.rating {
            return rating.text
        }
        if history.isOnWatchlist {
            return "watchlist"
        }
        return history.isWatched ? "seen" : ""
    }
}

extension History: Identifiable, Filterable {
    var id: Int { movie.id }

    var filterText: String {
        ([movie.name] + movie.directors + movie.genres).joined(separator: " ")
    }
}
