import CorePresentation

struct SearchViewState {
    let field: SearchState
    let hint: String
    /// Shown in place of the results while the field is empty.
    let suggestions: Rows<SuggestionItemViewModel>?
    let movies: Rows<MovieItemViewModel>
    let emptyAdvice: String
    /// About the selected film.
    let preview: String
    let status: String
    let problem: String
    let attribution: String
    let hasRecent: Bool
    /// What switching the source would do, where there is a choice.
    let sourceSwitch: String?
}

struct SearchViewModel: ViewModel {
    let store: Store<SearchReducer>

    var viewState: SearchViewState {
        let state = store.state
        let (overview, histories) = (state.context?.overview, state.context?.histories ?? [:])
        let isOnline = overview?.isOnline == true && !state.isOffline
        let place = isOnline ? "TMDB" : overview?.films.counting("film") ?? "films"
        return SearchViewState(
            field: state.field,
            hint: "Search \(place) by title, such as alien or alien (1979)",
            suggestions: state.isBlank
                ? state.suggestions.rows { .init($0, histories: histories) } : nil,
            movies: state.movies.rows { MovieItemViewModel($0, history: histories[$0.id]) },
            emptyAdvice: isOnline
                ? "Try other words."
                : "Try other words, or press Esc to import a catalogue or log in.",
            preview: state.movies.selected.map { $0.overview ?? $0.headline } ?? "",
            status: status(isOnline: isOnline),
            problem: state.results.problem?.message ?? "",
            attribution: state.movies.items.prefix(SearchPage.size).contains(where: \.isFromTMDB)
                ? Movie.tmdbNotice : "",
            hasRecent: state.context?.recent.isEmpty == false,
            sourceSwitch: overview?.isOnline == true
                ? (isOnline ? "search offline" : "search TMDB") : nil
        )
    }

    private func status(isOnline: Bool) -> String {
        let state = store.state
        let count =
            state.movies.items.count.counting("film")
            + (state.results.nextPage == nil ? "." : " so far.")
        let parts =
            state.results.source.map { [count, $0.text] }
            ?? (isOnline || !state.isSearching ? [] : [count, SearchPage.Source.catalog.text])
        return (parts + (state.isSearching && isOnline ? ["Searching…"] : [])).joined(
            separator: " "
        )
    }
}
