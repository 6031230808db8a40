import CorePresentation

/// What the search screen shows.
struct SearchViewState {
    let field: SearchState
    let hint: String
    /// These are shown in place of the results while the field is empty.
    let suggestions: Rows<SuggestionItemViewModel>?
    let movies: Rows<MovieItemViewModel>
    let isSearchingTMDB: Bool
    /// A line about the selected film.
    let preview: String
    let status: String
    let problem: String
    let attribution: String
    let hasRecentQueries: Bool
    /// What switching the source would do. It is `nil` when there is no key for TMDB.
    let sourceSwitch: String?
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
        let showsTMDBData = state.movies.items.contains(where: \.isFromTMDB)

        return SearchViewState(
            field: state.field,
            hint: "Search \(searchedPlace) by title, such as alien or alien (1979)",
            suggestions: state.isBlank ? suggestions : nil,
            movies: movies,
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
