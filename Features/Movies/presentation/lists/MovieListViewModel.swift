import CorePresentation

/// What the screen of one named list shows.
struct MovieListViewState {
    /// A film with its place on the list.
    struct Item {
        let position: String
        let movie: MovieItemViewModel
        /// The list's note about the film, or else the film's people.
        let remark: String
    }

    let name: String
    let items: Rows<Item>
    var selected: MovieDescription?
    /// The list's note about the selected film, in full.
    var note = ""
}

/// Puts a named list into words.
struct MovieListViewModel: ViewModel {
    let store: Store<MovieListReducer>

    var viewState: MovieListViewState {
        let state = store.state
        let items = state.items.rows { item in
            let movie = MovieItemViewModel(item.history)
            let remark = item.note.isEmpty ? movie.people : item.note
            return MovieListViewState.Item(
                position: String(item.position),
                movie: movie,
                remark: remark
            )
        }
        return MovieListViewState(
            name: state.name,
            items: items,
            selected: state.items.selected.map {
                MovieDescription($0.history, poster: state.poster)
            },
            note: state.items.selected?.note ?? ""
        )
    }
}
