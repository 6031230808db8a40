import CorePresentation

/// One row below the empty search field.
struct SuggestionItemViewModel {
    let text: String
    let detail: String
    var isQuery = false
}

extension SuggestionItemViewModel {
    init(_ suggestion: Suggestion, histories: [Int: History]) {
        switch suggestion {
        case .query(let query):
            self.init(text: query, detail: "recent search", isQuery: true)
        case .watchlist:
            let count = histories.values.count(where: \.isOnWatchlist)
            self.init(text: "Watchlist", detail: count.counting("film"))
        case .diary:
            self.init(text: "Diary", detail: "what you saw, and your ratings")
        case .statistics:
            self.init(text: "Statistics", detail: "for all time, or a year in review")
        case .importDiary:
            self.init(text: "Import a diary", detail: "from Letterboxd, IMDb, Trakt and others")
        case .importCatalog:
            self.init(text: "Import a catalogue", detail: "JSON, or IMDb's data set")
        case .export:
            self.init(text: "Export", detail: "for Letterboxd, or everything as JSON")
        case .browse:
            self.init(text: "Browse", detail: "by genre, length, person and year")
        case .lists:
            self.init(text: "Lists", detail: "your own, in your order")
        case .addMovie:
            self.init(text: "Add a film", detail: "that no catalogue has")
        case .syncCatalog:
            self.init(text: "Download IMDb's catalogue", detail: "to search all films offline")
        case .fill:
            self.init(text: "Fill in from TMDB", detail: "the people and runtimes of your films")
        case .logIn:
            self.init(text: "Log in to TMDB", detail: "to search online")
        case .logOut:
            self.init(text: "Log out of TMDB", detail: "and forget its data")
        }
    }
}
