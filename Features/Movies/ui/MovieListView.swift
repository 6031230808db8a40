import CoreUI

/// One named list, in the user's order.
struct MovieListView: View {
    let state: MovieListViewState

    var title: String { state.name }

    var body: [any Element] {
        let empty = EmptyState("The list is empty.", advice: "Find a film, and press L on it.")
        SplitView(detailTitle: state.selected?.title) {
            Table(state.items, empty: empty) {
                Column("", \.position, .right) { _ in .muted }
                Column("Title", \.movie.title, .fill)
                Column("Year", \.movie.year, .right) { _ in .muted }
                Column("", \.remark) { _ in .muted }
                Column("", \.movie.mark) { _ in .accent }
            }
            if !state.note.isEmpty {
                Divider()
                Paragraph(state.note)
            }
        } detail: {
            state.selected?.pane ?? []
        }
    }

    var bindings: [Binding<MovieListEvent>] {
        if !state.items.isEmpty {
            Binding(.enter, "open", MovieListEvent.openTapped)
            Binding("K", "move up", MovieListEvent.moveTapped(towardsTop: true))
            Binding("J", "move down", MovieListEvent.moveTapped(towardsTop: false))
            Binding("d", "remove", MovieListEvent.removeTapped)
            Binding("p", "pick one", MovieListEvent.pickTapped)
            Binding.movie(MovieListEvent.actionTapped)
            Binding("x", "export", MovieListEvent.exportTapped)
        }
        Binding<MovieListEvent>.copy(state.items, as: \.movie.name)
        Binding<MovieListEvent>.openLink(state.selected?.link)
        Binding.marks(state.items, MovieListEvent.list)
        Binding.list(state.items, MovieListEvent.list)
    }
}
