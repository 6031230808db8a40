import CoreUI

/// The search field, with suggestions below it while it is empty and results once it is not.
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
    }

    var bindings: [Binding<MovieSearchEvent>] {
        Binding(.enter, !isFieldBlank && state.field.isEditing ? "search" : "open", .openTapped)
        if !state.movies.isEmpty {
            Binding.movie(MovieSearchEvent.actionTapped)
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
        Binding.move(MovieSearchEvent.selectionMoved)
    }

    private var isFieldBlank: Bool { state.suggestions != nil }

    private var emptyAdvice: String {
        state.isSearchingTMDB
            ? "Try other words."
            : "Try other words, or press Esc to import a catalogue or log in."
    }
}
