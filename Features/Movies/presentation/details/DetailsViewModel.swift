import CorePresentation

/// What the screen of one film shows.
struct DetailsViewState {
    let title: String
    let film: Loadable<MovieDescription>
    var problem = ""
    var isOnWatchlist = false
    /// Whether the film has a person or a genre to find others by.
    var hasRelatedFilms = false
    var offset = 0
}

/// Puts a film and its history into words.
struct DetailsViewModel: ViewModel {
    let store: Store<DetailsReducer>

    var viewState: DetailsViewState {
        let state = store.state
        let selectedID = state.selectedEntry?.viewing.id
        return DetailsViewState(
            title: state.title,
            film: state.history.map { history in
                MovieDescription(history, selectedViewingID: selectedID, poster: state.poster)
            },
            problem: state.problem?.message ?? "",
            isOnWatchlist: state.history.value?.isOnWatchlist == true,
            hasRelatedFilms: state.history.value?.movie.hasPeopleOrGenres == true,
            offset: state.offset
        )
    }
}
