package struct PickerViewState {
    package let title: String
    package let question: String
    package let labels: Rows<String>
    package let detail: String
}

package struct PickerViewModel<Answer: Sendable>: ViewModel {
    package let store: Store<Picker<Answer>.Logic>
    private let picker: Picker<Answer>

    package init(_ picker: Picker<Answer>) {
        self.picker = picker
        store = Store(
            Picker.Logic(picker: picker),
            state: ListState(picker.choices.indices.map { .init(id: $0) })
        )
    }

    package var viewState: PickerViewState {
        PickerViewState(
            title: picker.title,
            question: picker.question,
            labels: store.state.rows { picker.choices[$0.id].label },
            detail: store.state.selected.map { picker.choices[$0.id].detail } ?? ""
        )
    }
}
