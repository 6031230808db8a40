import CorePresentation

struct EntryListViewState {
    let rows: Rows<EntryRow>
}

struct EntryListViewModel: ViewModel {
    let store: Store<EntryListReducer>

    var viewState: EntryListViewState {
        EntryListViewState(rows: store.state.entries.rows(EntryRow.init))
    }
}
