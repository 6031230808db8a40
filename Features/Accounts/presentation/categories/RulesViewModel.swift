import CorePresentation

struct RuleRow {
    let text: String
    let category: String
}

struct RulesViewState {
    let rows: Rows<RuleRow>
}

struct RulesViewModel: ViewModel {
    let store: Store<RulesReducer>

    var viewState: RulesViewState {
        RulesViewState(
            rows: store.state.rules.rows { RuleRow(text: $0.text, category: $0.category) }
        )
    }
}
