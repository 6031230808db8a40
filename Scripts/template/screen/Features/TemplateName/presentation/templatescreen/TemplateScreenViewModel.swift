import CorePresentation

/// What the template screen screen shows.
struct TemplateScreenViewState {
    let rows: Rows<TemplateScreenRow>
}

/// Words the state of the template screen screen.
struct TemplateScreenViewModel: ViewModel {
    let store: Store<TemplateScreenReducer>

    var viewState: TemplateScreenViewState {
        TemplateScreenViewState(rows: store.state.rows.rows(\.self))
    }
}
