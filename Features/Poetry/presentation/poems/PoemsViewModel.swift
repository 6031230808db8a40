import CorePresentation

struct PoemsViewState {
    let title: String
    let search: SearchState
    let rows: Rows<PoemRow>
    let selected: PoemRow?
    let count: String
    let empty: (message: String, advice: String)
    let showsPoets: Bool
    /// Whether the user has moved off the first row, and so means Enter for that poem even while typing.
    let hasMoved: Bool
}

struct PoemsViewModel: ViewModel {
    let store: Store<PoemsReducer>

    var viewState: PoemsViewState {
        let state = store.state
        let (poems, count) = (state.poems, state.poems.items.count)
        return PoemsViewState(
            title: state.scope.poet ?? (state.scope.favoritesOnly ? "Favourites" : "Search"),
            search: state.search,
            rows: poems.rows(PoemRow.init),
            selected: poems.selected.map(PoemRow.init),
            count: count == 0
                ? "" : poems.hasMore ? "\(count.grouped)+ poems" : count.counting("poem"),
            empty: empty,
            showsPoets: state.scope.poet == nil,
            hasMoved: poems.selected?.id != poems.items.first?.id
        )
    }

    private var empty: (String, String) {
        if !store.state.words.isEmpty {
            return ("No poem has those words.", "Try fewer, or press Esc to clear them.")
        }
        if store.state.scope.favoritesOnly {
            return ("There are no favourites yet.", "Press Esc, then f on a poem.")
        }
        return ("Type to search titles, poets and lines.", "Put \"double quotes\" around a phrase.")
    }
}
