import CoreUI

/// The table of the poems that an import found, with the selected one's text.
struct ImportReviewView: View {
    let state: ImportReviewViewState

    var title: String { "Review import" }

    var body: [any Element] {
        Text(state.summary)
        if let warning = state.warning {
            Paragraph(warning, .muted)
        }
        SplitView(detailTitle: state.rows.selected?.title, whenNarrow: .below) {
            table
        } detail: {
            if let poem = state.rows.selected {
                poem.extract.pane
            }
        }
    }

    var bindings: [Binding<ImportReviewEvent>] {
        if !state.rows.isEmpty {
            Binding(.enter, "import", ImportReviewEvent.importTapped)
            Binding("d", "leave out or keep", ImportReviewEvent.skipTapped)
            Binding("J", "join to the one above", ImportReviewEvent.joinTapped)
        }
        Binding("s", "split another way", ImportReviewEvent.splitRuleTapped)
        Binding<ImportReviewEvent>.copy(state.rows, as: \.title)
        Binding.marks(state.rows, ImportReviewEvent.list)
        Binding.list(state.rows, ImportReviewEvent.list)
    }

    private var table: Table<FoundPoemRow> {
        Table(state.rows, empty: EmptyState("No poem was found.")) {
            Column<FoundPoemRow>("No.", \.number, .right) { _ in .muted }
            Column<FoundPoemRow>("Title", \.title, .fill) { $0.remark.isEmpty ? .plain : .muted }
            Column<FoundPoemRow>("", \.remark) { _ in .warning }
            Column<FoundPoemRow>("Poet", \.author) { _ in .muted }
            Column<FoundPoemRow>("Lines", \.lineCount, .right) { _ in .muted }
        }
    }
}
