package enum PickerEvent: Sendable {
    case list(ListEvent)
    case chooseTapped
}

/// A choice without its answer, which need not be `Equatable` and so cannot be part of a state.
package struct PickerLine: Identifiable, Equatable, Sendable, Filterable {
    /// The choice's place in the picker.
    package let id: Int
    let label: String
    let detail: String

    package var filterText: String {
        label
    }
}

/// Moves among a picker's choices, and closes with the chosen answer as its route.
package struct PickerReducer<Answer: Sendable>: Reducer {
    let picker: Picker<Answer>

    var initialState: ListState<PickerLine> {
        let lines = picker.choices.enumerated().map { index, choice in
            PickerLine(id: index, label: choice.label, detail: choice.detail)
        }
        return ListState(lines)
    }

    package func reduce(
        _ lines: inout ListState<PickerLine>,
        _ event: PickerEvent
    ) -> Effect<PickerEvent, Answer> {
        switch event {
        case .list(let event):
            lines.apply(event)
            return .none

        case .chooseTapped:
            guard let line = lines.selected else { return .none }
            return .merge(.back, .route(picker.choices[line.id].answer))
        }
    }
}
