import CorePresentation

struct PoetRow {
    let name: String
    let poems: String
}

struct PoetsViewState {
    let rows: Rows<PoetRow>
    let search: SearchState
}

struct PoetsViewModel: ViewModel {
    let store: Store<PoetsReducer>

    var viewState: PoetsViewState {
        PoetsViewState(
            rows: store.state.shelves.rows { PoetRow(name: $0.poet, poems: $0.count.grouped) },
            search: store.state.search
        )
    }
}
