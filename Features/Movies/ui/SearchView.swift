import CoreUI

struct SearchView: View {
    let state: SearchViewState

    var title: String { "Movies" }

    var body: [any Element] {
        SearchField(state.field, hint: state.hint)
        Frame(height: 1)
        if let suggestions = state.suggestions {
            Table(suggestions, empty: EmptyState("")) {
                Column("", \.text) { $0.isQuery ? .accent : .plain }
                Column("", \.detail, .fill) { _ in .muted }
            }
        } else {
            Table(state.movies, empty: EmptyState("No film matches.", advice: state.emptyAdvice)) {
                Column("", \.title, .fill)
                Column("", \.year, .right) { _ in .muted }
                Column("", \.people) { _ in .muted }
                Column("", \.mark) { _ in .accent }
            }
            Divider()
            Text(state.preview)
            Text(state.status, .muted)
            if !state.problem.isEmpty { Paragraph(state.problem, .warning) }
            if !state.attribution.isEmpty { Paragraph(state.attribution, .muted) }
        }
    }

    var bindings: [Binding<MovieSearchEvent>] {
        Binding(
            .enter,
            state.suggestions == nil && state.field.isEditing ? "search" : "open",
            .open
        )
        if !state.movies.isEmpty { Binding.movie(MovieSearchEvent.act) }
        Binding.search(state.field, MovieSearchEvent.field)
        Binding(.tab, "your films", .show(.library(.watchlist)))
        if state.hasRecent {
            Binding(.control("r"), "recent", .askForSuggestions, inFooter: state.suggestions == nil)
        }
        if let label = state.sourceSwitch { Binding(.control("o"), label, .toggleOffline) }
        Binding.move(MovieSearchEvent.moved)
    }
}
