import CorePresentation

/// One named list among the others.
struct ListItemViewModel {
    private let list: MovieList

    init(_ list: MovieList) {
        self.list = list
    }

    var name: String { list.name }
    var count: String { list.entries.count.counting("film") }
    var description: String { list.description }

    /// A line for each film, such as `1. Laura (1944)`.
    var films: String {
        let lines = zip(1..., list.movies).map { position, movie in "\(position). \(movie.name)" }
        return lines.joined(separator: "\n")
    }
}

/// What the screen of all named lists shows.
struct ListsViewState {
    let lists: Rows<ListItemViewModel>
}

/// Puts the named lists into words.
struct ListsViewModel: ViewModel {
    let store: Store<ListsReducer>

    var viewState: ListsViewState {
        ListsViewState(lists: store.state.rows(ListItemViewModel.init))
    }
}
