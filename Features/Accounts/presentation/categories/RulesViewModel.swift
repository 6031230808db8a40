import CorePresentation

/// What the list of rules shows.
struct RulesViewState {
    let rows: Rows<RuleRow>
}

/// Words the state of the list of rules.
struct RulesViewModel: ViewModel {
    let store: Store<RulesReducer>

    var viewState: RulesViewState {
        RulesViewState(rows: store.state.rules.rows(RuleRow.init))
    }
}
