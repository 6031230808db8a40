import CorePresentation

/// The view of every picker: its question, its choices, and what the selected one would do.
package struct PickerView: View {
    /// A longer list scrolls, so that the box below it keeps its room.
    private static let mostRowsAboveDetail = 8
    /// A list this short is read at a glance, so the footer does not offer to filter it.
    private static let mostChoicesWithoutFilter = 8

    private let state: PickerViewState

    package init(state: PickerViewState) {
        self.state = state
    }

    package var title: String {
        state.title
    }

    package var body: [any Element] {
        let empty = EmptyState("There is nothing to choose.", advice: "Press Esc to go back.")

        Paragraph(state.question + "\n")
        Frame(height: listHeight) {
            Table(state.labels, empty: empty) {
                Column("", \String.self, .fill)
            }
        }
        if !state.detail.isEmpty {
            Border { Paragraph(state.detail) }
        }
    }

    package var bindings: [Binding<PickerEvent>] {
        Binding(.enter, "choose", PickerEvent.chooseTapped)
        if state.labels.unfilteredCount > Self.mostChoicesWithoutFilter {
            Binding.list(state.labels, PickerEvent.list)
        } else {
            Binding.move { PickerEvent.list(.moved($0)) }
        }
    }

    private var listHeight: Frame.Length {
        guard !state.detail.isEmpty else { return .fill }
        return .cells(min(state.labels.unfilteredCount, Self.mostRowsAboveDetail) + 1)
    }
}
