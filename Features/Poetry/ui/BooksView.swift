import CoreUI

/// The table of books, with the selected one's contents beside it.
struct BooksView: View {
    let state: BooksViewState

    var title: String { "Books" }

    var body: [any Element] {
        SplitView(detailTitle: state.rows.selected?.title) {
            Table(state.rows, empty: emptyState) {
                Column("Book", \.title, .fill)
                Column<BookRow>("Poet", \.author) { _ in .muted }
                Column("Poems", \.poemCount, .right)
            }
        } detail: {
            Loaded(state.details) { poems in poems.pane }
        }
    }

    var bindings: [Binding<BooksEvent>] {
        if !state.rows.isEmpty {
            Binding(.enter, "open", BooksEvent.bookTapped)
        }
        Binding("i", "import", BooksEvent.importTapped)
        Binding<BooksEvent>.copy(state.rows, as: \.citation)
        Binding.marks(state.rows, BooksEvent.list)
        Binding.list(state.rows, BooksEvent.list)
    }

    private var emptyState: EmptyState {
        EmptyState(
            "There are no books yet.",
            advice: "Press i to import one, such as a text from Project Gutenberg."
        )
    }
}
