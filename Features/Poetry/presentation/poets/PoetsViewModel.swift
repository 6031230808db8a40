import CorePresentation

/// A poet in a list, ready to be shown.
struct PoetRow {
    let name: String
    let poemCount: String
}

/// What the list of poets shows.
struct PoetsViewState {
    let rows: Rows<PoetRow>
    let search: SearchState
    let details: Loadable<TitleList>
}

/// Puts the list of poets into words.
struct PoetsViewModel: ViewModel {
    let store: Store<PoetsReducer>

    var viewState: PoetsViewState {
        let rows = store.state.poets.rows { poet in
            PoetRow(name: poet.name, poemCount: poet.poemCount.grouped)
        }
        return PoetsViewState(
            rows: rows,
            search: store.state.search,
            details: store.state.details.map(TitleList.init)
        )
    }
}
