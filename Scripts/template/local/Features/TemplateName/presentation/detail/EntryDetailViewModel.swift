import CorePresentation

struct EntryDetailViewState {
    let entry: Loadable<EntryRow>
    let offset: Int
}

struct EntryDetailViewModel: ViewModel {
    let store: Store<EntryDetailReducer>

    var viewState: EntryDetailViewState {
        EntryDetailViewState(
            entry: store.state.entry.map(EntryRow.init),
            offset: store.state.offset
        )
    }
}
