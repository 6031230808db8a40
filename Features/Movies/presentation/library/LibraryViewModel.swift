import CoreDomain
import CorePresentation

/// One row of the user's lists.
struct LibraryItemViewModel {
    let movie: MovieItemViewModel
    let date: String
    let rating: String
    /// What the user noted about the viewing, or else the film's people.
    let remark: String

    init(_ item: LibraryItem, in tab: LibraryTab) {
        let day: CalendarDay? =
            switch tab {
            case .watchlist: item.history.watchlistedOn
            case .diary: item.viewing?.day
            case .watched, .ratings: item.history.lastSeen
            }
        let shownRating = tab == .diary ? item.viewing?.rating : item.history.rating

        movie = MovieItemViewModel(item.history.movie)
        date = day?.description ?? ""
        rating = shownRating?.text ?? ""
        remark = item.viewing?.remark ?? movie.people
    }
}

/// What the screen of the user's own films shows.
struct LibraryViewState {
    let tab: LibraryTab
    let filter: SearchState
    let items: Rows<LibraryItemViewModel>
    let count: String
}

/// Puts the state of the user's lists into words.
struct LibraryViewModel: ViewModel {
    let store: Store<LibraryReducer>

    var viewState: LibraryViewState {
        let state = store.state
        let noun = state.tab == .diary ? "viewing" : "film"
        return LibraryViewState(
            tab: state.tab,
            filter: state.filter,
            items: state.items.rows { LibraryItemViewModel($0, in: state.tab) },
            count: state.items.items.count.counting(noun)
        )
    }
}
