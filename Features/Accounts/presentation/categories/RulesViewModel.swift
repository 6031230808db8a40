import CorePresentation

struct RuleRow {
    let text: String
    let category: String
}

struct RulesViewModel: ViewModel {
    let store: Store<RulesReducer>

    var viewState: Rows<RuleRow> { store.state.rules.rows { RuleRow(text: $0.text, category: $0.category) } }
}
