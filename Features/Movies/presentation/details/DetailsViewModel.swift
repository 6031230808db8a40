import CorePresentation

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
        let credits: [(label: String, text: String)]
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

struct DetailsViewModel: ViewModel {
    let store: Store<DetailsReducer>

    var viewState: DetailsViewState {
        let state = store.state
        let selected = state.selected?.viewing.id
        let content = state.history.map { history in
            let movie = history.movie
            return DetailsViewState.Content(
                title: movie.title,
                headline: movie.headline,
                overview: movie.overview ?? "",
                credits: movie.credits,
                status: history.status,
                viewings: history.viewings.reversed().map {
                    .init(headline: $0.headline, note: $0.note, isSelected: $0.id == selected)
                },
                attribution: movie.isFromTMDB ? Movie.tmdbNotice : ""
            )
        }
        return DetailsViewState(
            title: state.title,
            content: content,
            problem: state.problem?.message ?? "",
            isOnWatchlist: state.history.value?.isOnWatchlist == true,
            offset: state.offset
        )
    }
}
