import CoreDomain
import CorePresentation

struct LibraryItemViewModel {
    let movie: MovieItemViewModel
    let date: String
    let rating: String
    let remark: String

    init(_ item: LibraryItem, in tab: LibraryTab) {
        let history = item.history
        movie = MovieItemViewModel(history.movie)
        date =
            (tab == .watchlist ? history.watchlistedOn : item.viewing?.day ?? history.lastSeen)?
            .description ?? ""
        rating = (tab == .diary ? item.viewing?.rating : history.rating)?.text ?? ""
        remark = item.viewing?.remark ?? movie.people
    }
}

struct LibraryViewState {
    let tab: LibraryTab
    let filter: SearchState
    let items: Rows<LibraryItemViewModel>
    let count: String
}

struct LibraryViewModel: ViewModel {
    let store: Store<LibraryReducer>

    var viewState: LibraryViewState {
        let state = store.state
        return LibraryViewState(
            tab: state.tab,
            filter: state.filter,
            items: state.items.rows { LibraryItemViewModel($0, in: state.tab) },
            count: state.items.items.count.counting(state.tab == .diary ? "viewing" : "film")
        )
    }
}
