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
    let items: Rows<LibraryItemViewModel>
    /// How many rows there are, after any filter of the diary.
    var status = ""
    var isDiaryFiltered = false
    var selected: MovieDescription?
}

/// Puts the state of the user's own films into words.
struct LibraryViewModel: ViewModel {
    let store: Store<LibraryReducer>

    var viewState: LibraryViewState {
        let state = store.state
        let isDiary = state.tab == .diary
        let items = state.items.rows { LibraryItemViewModel($0, in: state.tab) }
        let count = (items.count.value ?? 0).counting(isDiary ? "viewing" : "film")
        let selected = state.items.selected.map { item in
            MovieDescription(
                item.history,
                selectedViewingID: item.viewing?.id,
                poster: state.poster
            )
        }
        return LibraryViewState(
            tab: state.tab,
            items: items,
            status: [isDiary ? state.diaryFilter.text : "", count].joinedByDots,
            isDiaryFiltered: !state.diaryFilter.isEmpty,
            selected: selected
        )
    }
}

extension DiaryFilter {
    fileprivate var text: String {
        [year?.description, tag, rating?.text].compactMap(\.self).joinedByDots
    }
}
