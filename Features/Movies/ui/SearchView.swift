import CoreUI

/// The search field, with suggestions below it while it is empty and results once it is not.
struct SearchView: View {
    let state: SearchViewState

    var title: String { "Movies" }

    var body: [any Element] {
        SearchField(state.field, hint: state.hint)
        Frame(height: 1)
        if let suggestions = state.suggestions {
            SplitView(detailTitle: state.latest.isEmpty ? nil : "Lately") {
                Table(suggestions, empty: EmptyState("")) {
                    Column("", \.text) { $0.isQuery ? .accent : .plain }
                    Column("", \.detail, .fill) { _ in .muted }
                }
            } detail: {
                DetailList(state.latest)
            }
        } else {
            SplitView(detailTitle: state.selected?.title) {
                results
            } detail: {
                state.selected?.paneWithoutAttribution ?? []
            }
        }
    }

    var bindings: [Binding<MovieSearchEvent>] {
        Binding(.enter, !isFieldBlank && state.field.isEditing ? "search" : "open", .openTapped)
        if !state.movies.isEmpty {
            Binding.movie(MovieSearchEvent.actionTapped)
            Binding<MovieSearchEvent>.copy(state.movies, as: \.name)
            Binding<MovieSearchEvent>.openLink(state.selected?.link)
            Binding.marks(state.movies, MovieSearchEvent.list)
        }
        Binding.search(state.field) { change in
            // `/` starts a search on every other screen, so people press it here too.
            let isSlashFromHabit = isFieldBlank && change == .edit(.insert("/"))
            return MovieSearchEvent.fieldChanged(isSlashFromHabit ? .begin : change)
        }
        Binding(.tab, "your films", .libraryTapped)
        if state.hasRecentQueries {
            Binding(.control("r"), "recent", .recentQueriesTapped, inFooter: !isFieldBlank)
        }
        if let label = state.sourceSwitch {
            Binding(.control("o"), label, .sourceToggled)
        }
        let foundNothing = !isFieldBlank && state.movies.isEmpty
        Binding(.control("n"), "add a film", .addMovieTapped, inFooter: foundNothing)
        Binding.list(state.movies, MovieSearchEvent.list)
    }

    @ListBuilder<any Element>
    private var results: [any Element] {
        Table(state.movies, empty: EmptyState("No film matches.", advice: emptyAdvice)) {
            Column("", \.title, .fill)
            Column("", \.year, .right) { _ in .muted }
            Column("", \.people) { _ in .muted }
            Column("", \.mark) { _ in .accent }
        }
        Divider()
        Text(state.preview)
        Text(state.status, .muted)
        if !state.problem.isEmpty {
            Paragraph(state.problem, .warning)
        }
        if !state.attribution.isEmpty {
            Paragraph(state.attribution, .muted)
        }
    }

    private var isFieldBlank: Bool { state.suggestions != nil }

    private var emptyAdvice: String {
        state.isSearchingTMDB
            ? "Try other words, or press Ctrl-N to add the film."
            : "Press Ctrl-N to add the film, or Esc to get a larger catalogue."
    }
}
