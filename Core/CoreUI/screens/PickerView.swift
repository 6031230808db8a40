import CorePresentation

package struct PickerView: View {
    private let state: PickerViewState

    package init(state: PickerViewState) { self.state = state }

    package var title: String { state.title }

    package var body: [any Element] {
        Paragraph(state.question + "\n")
        Frame(
            height: state.detail.isEmpty ? .fill : .cells(min(8, state.labels.count.value ?? 0) + 1)
        ) {
            Table(
                state.labels,
                empty: EmptyState("There is nothing to choose.", advice: "Press Esc to go back.")
            ) {
                Column("", \String.self, .fill)
            }
        }
        if !state.detail.isEmpty { Border { Paragraph(state.detail) } }
    }

    package var bindings: [Binding<PickerEvent>] {
        Binding(.enter, "choose", PickerEvent.chooseTapped)
        Binding.move { PickerEvent.list(.moved($0)) }
    }
}
