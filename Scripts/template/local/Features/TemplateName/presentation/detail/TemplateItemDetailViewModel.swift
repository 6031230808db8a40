import CorePresentation

/// What the detail screen shows.
struct TemplateItemDetailViewState {
    let row: Loadable<TemplateItemRow>
    var scrollOffset = 0
}

/// Words the state of the detail screen.
struct TemplateItemDetailViewModel: ViewModel {
    let store: Store<TemplateItemDetailReducer>

    var viewState: TemplateItemDetailViewState {
        TemplateItemDetailViewState(
            row: store.state.templateItem.map(TemplateItemRow.init),
            scrollOffset: store.state.scrollOffset
        )
    }
}
