import CoreUI

/// The table of passages, with the selected one and its note in full.
struct PassagesView: View {
    let state: PassagesViewState

    var title: String { "Passages" }

    var body: [any Element] {
        SplitView(detailTitle: state.rows.selected?.title, whenNarrow: .below) {
            table
        } detail: {
            if let passage = state.rows.selected {
                Paragraph(passage.text, hangingIndent: ReaderView.hangingIndent)
                Paragraph(passage.credit, .muted)
                if let note = passage.note {
                    Frame(height: 1)
                    Paragraph(note, .accent)
                }
            }
        }
    }

    var bindings: [Binding<PassagesEvent>] {
        if !state.rows.isEmpty {
            Binding(.enter, "read the poem", PassagesEvent.passageTapped)
            Binding("e", "edit note", PassagesEvent.editTapped)
            Binding("x", "export these", PassagesEvent.exportTapped)
            Binding("d", "remove", PassagesEvent.removeTapped)
        }
        Binding<PassagesEvent>.copy(state.rows, as: \.textWithCredit)
        Binding.marks(state.rows, PassagesEvent.list)
        Binding.list(state.rows, PassagesEvent.list)
    }

    private var table: Table<PassageRow> {
        let emptyState = EmptyState(
            "There are no passages yet.",
            advice: "Press Esc, then m on a poem to keep some of its lines."
        )
        return Table(state.rows, empty: emptyState) {
            Column("Passage", \.firstLine, .fill)
            Column<PassageRow>("Poem", \.title) { _ in .muted }
            Column<PassageRow>("Poet", \.author) { _ in .muted }
        }
    }
}
