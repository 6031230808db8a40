package struct PickerViewState {
    package let title: String
    package let question: String
    package let labels: Rows<String>
    /// What the selected choice would do.
    package let detail: String
}

/// Offers a picker's question and choices as text.
package struct PickerViewModel<Answer: Sendable>: ViewModel {
    package let store: Store<PickerReducer<Answer>>
    private let picker: Picker<Answer>

    package init(_ picker: Picker<Answer>) {
        let reducer = PickerReducer(picker: picker)
        self.picker = picker
        store = Store(reducer, state: reducer.initialState)
    }

    package var viewState: PickerViewState {
        PickerViewState(
            title: picker.title,
            question: picker.question,
            labels: store.state.rows(\.label),
            detail: store.state.selected?.detail ?? ""
        )
    }
}
