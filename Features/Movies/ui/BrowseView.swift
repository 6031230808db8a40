import CoreUI

/// The films that pass a filter, below the filter in words.
struct BrowseView: View {
    let state: BrowseViewState

    var title: String { "Browse" }

    var body: [any Element] {
        HStack {
            Tabs(state.scopes, selected: state.scopeIndex)
            Text(state.status, .muted, alignment: .right)
        }
        Text(" " + state.conditions, .strong)
        SplitView(detailTitle: state.selected?.title) {
            Table(state.films, empty: empty) {
                Column("Title", \.title, .fill)
                Column("Year", \.year, .right) { _ in .muted }
                Column("Length", \.runtime, .right) { _ in .muted }
                Column("", \.people) { _ in .muted }
                Column("", \.mark) { _ in .accent }
            }
        } detail: {
            state.selected?.pane ?? []
        }
    }

    var bindings: [Binding<BrowseEvent>] {
        if !state.films.isEmpty {
            Binding(.enter, "open", BrowseEvent.openTapped)
            Binding("p", "pick one", BrowseEvent.pickTapped)
        }
        Binding("e", "genre", BrowseEvent.genreTapped)
        Binding("t", "length", BrowseEvent.lengthTapped)
        Binding("f", "people, years", BrowseEvent.filterTapped)
        Binding("s", "sort", BrowseEvent.orderTapped)
        if !state.conditions.isEmpty {
            Binding("c", "clear", BrowseEvent.clearTapped)
        }
        Binding.tabs(
            Array(state.scopes.indices),
            selected: state.scopeIndex,
            noun: "tab",
            BrowseEvent.scopeSelected
        )
        if !state.films.isEmpty {
            Binding.movie(BrowseEvent.actionTapped)
        }
        Binding<BrowseEvent>.copy(state.films, as: \.name)
        Binding<BrowseEvent>.openLink(state.selected?.link)
        Binding.marks(state.films, BrowseEvent.list)
        Binding.list(state.films, BrowseEvent.list)
    }

    private var empty: EmptyState {
        guard !state.conditions.isEmpty else {
            return EmptyState("There are no such films yet.", advice: "Press Tab for others.")
        }
        return EmptyState(
            "No film is known to pass the filter.",
            advice: "Press c to clear it. Filling in from TMDB gives imported films their facts."
        )
    }
}
