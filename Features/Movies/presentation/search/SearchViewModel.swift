import CorePresentation

/// What the search screen shows.
struct SearchViewState {
    let field: SearchState
    let hint: String
    /// These are shown in place of the results while the field is empty.
    var suggestions: Rows<SuggestionItemViewModel>?
    /// The latest viewings, which stand beside the suggestions.
    var latest: [Detail] = []
    let movies: Rows<MovieItemViewModel>
    var selected: MovieDescription?
    var isSearchingTMDB = false
    /// A line about the selected film.
    var preview = ""
    var status = ""
    var problem = ""
    var attribution = ""
    var hasRecentQueries = false
    /// What switching the source would do. It is `nil` when there is no key for TMDB.
    var sourceSwitch: String?
}

/// Puts the state of the search screen into words.
struct SearchViewModel: ViewModel {
    let store: Store<SearchReducer>

    var viewState: SearchViewState {
        let histories = state.context?.histories ?? [:]
        let suggestions = state.suggestions.rows { suggestion in
            SuggestionItemViewModel(suggestion, histories: histories)
        }
        let movies = state.movies.rows { movie in
            MovieItemViewModel(movie, history: histories[movie.id])
        }
        let showsTMDBData = state.showsTMDBFacts && !movies.isEmpty

        return SearchViewState(
            field: state.field,
            hint: "Search \(searchedPlace) by title or person, such as alien (1979) or kubrick",
            suggestions: state.isBlank ? suggestions : nil,
            latest: state.isBlank ? latest : [],
            movies: movies,
            selected: state.movies.selected.map { movie in
                MovieDescription(state.history(of: movie), poster: state.poster)
            },
            isSearchingTMDB: isSearchingTMDB,
            preview: preview,
            status: status,
            problem: state.results.problems.map(\.message).joined(separator: " "),
            attribution: showsTMDBData ? Movie.tmdbNotice : "",
            hasRecentQueries: state.context?.recentQueries.isEmpty == false,
            sourceSwitch: sourceSwitch
        )
    }

    private var state: SearchReducer.State { store.state }
    private var hasKey: Bool { state.context?.overview.isOnline == true }
    private var isSearchingTMDB: Bool { hasKey && !state.isOffline }

    private var searchedPlace: String {
        guard !isSearchingTMDB else { return "TMDB" }
        return state.context?.overview.films.counting("film") ?? "films"
    }

    private var latest: [Detail] {
        let entries = state.context?.latestEntries ?? []
        return entries.map { entry in
            let film = [entry.movie.name, entry.viewing.rating?.text ?? ""].joinedByDots
            return Detail(entry.viewing.day?.description ?? "", film)
        }
    }

    private var preview: String {
        guard let movie = state.movies.selected else { return "" }
        return movie.overview ?? movie.headline
    }

    private var sourceSwitch: String? {
        guard hasKey else { return nil }
        return state.isOffline ? "search TMDB" : "search offline"
    }

    private var status: String {
        // The catalogue answers at once, so its line stays up between letters and does not flicker.
        let awaitsCatalog = state.isSearching && !isSearchingTMDB
        let source = state.results.source ?? (awaitsCatalog ? .catalog : nil)

        var sentences: [String] = []
        if let source {
            let count = state.movies.items.count.counting("film")
            sentences.append(state.results.nextPage == nil ? "\(count)." : "\(count) so far.")
            sentences.append(source.text)
        }
        if state.isSearching, isSearchingTMDB {
            sentences.append("Searching…")
        }
        return sentences.joined(separator: " ")
    }
}
