import CorePresentation

/// What the screen of one film shows.
struct DetailsViewState {
    struct ViewingItem {
        let headline: String
        let note: String
        let isSelected: Bool
    }

    struct Content {
        let title: String
        let headline: String
        let overview: String
        let credits: [MovieCredit]
        let status: String
        let viewings: [ViewingItem]
        let attribution: String
    }

    let title: String
    let content: Loadable<Content>
    let problem: String
    let isOnWatchlist: Bool
    let offset: Int
}

/// Puts a film and its history into words.
struct DetailsViewModel: ViewModel {
    let store: Store<DetailsReducer>

    var viewState: DetailsViewState {
        let state = store.state
        return DetailsViewState(
            title: state.title,
            content: state.history.map { content(for: $0) },
            problem: state.problem?.message ?? "",
            isOnWatchlist: state.history.value?.isOnWatchlist == true,
            offset: state.offset
        )
    }

    private func content(for history: History) -> DetailsViewState.Content {
        let movie = history.movie
        let selectedID = store.state.selectedEntry?.viewing.id
        let viewings = history.viewings.reversed().map { viewing in
            DetailsViewState.ViewingItem(
                headline: viewing.headline,
                note: viewing.note,
                isSelected: viewing.id == selectedID
            )
        }
        return DetailsViewState.Content(
            title: movie.title,
            headline: movie.headline,
            overview: movie.overview ?? "",
            credits: movie.credits,
            status: history.status,
            viewings: viewings,
            attribution: movie.isFromTMDB ? Movie.tmdbNotice : ""
        )
    }
}
