import CorePresentation

/// What the list screen shows.
struct TemplateItemListViewState {
    let rows: Rows<TemplateItemRow>
}

/// Words the state of the list screen.
struct TemplateItemListViewModel: ViewModel {
    let store: Store<TemplateItemListReducer>

    var viewState: TemplateItemListViewState {
        TemplateItemListViewState(rows: store.state.templateItems.rows(TemplateItemRow.init))
    }
}
