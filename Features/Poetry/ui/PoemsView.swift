import CoreUI

/// A table of poems. After a search, a box below it shows the selected poem's matching line.
struct PoemsView: View {
    /// A match must start this early in its line to be seen in a window of 80 columns.
    private static let charactersBeforeMatchInTable = 10
    private static let charactersBeforeMatchInBox = 45

    let state: PoemsViewState

    var title: String { state.title }

    var body: [any Element] {
        SplitView(detailTitle: state.rows.selected?.title) {
            list
        } detail: {
            Loaded(state.details) { poem in poem.pane }
        }
    }

    var bindings: [Binding<PoemsEvent>] {
        if !state.rows.isEmpty, !state.search.isEditing || state.hasMoved {
            Binding(.enter, "read", PoemsEvent.poemTapped)
        }
        if !state.search.isEditing {
            Binding.marks(state.rows, PoemsEvent.list)
        }
        Binding.search(state.search, PoemsEvent.searchChanged)
        if !state.rows.isEmpty {
            Binding("f", "favourite", PoemsEvent.favoriteTapped)
            Binding("x", "export these", PoemsEvent.exportTapped)
            Binding("d", "remove", PoemsEvent.removeTapped)
            Binding("e", "edit title or poet", PoemsEvent.editTapped, inFooter: false)
            Binding<PoemsEvent>.copy(state.rows, as: \.citation)
            Binding.list(state.rows, PoemsEvent.list)
        }
    }

    @ListBuilder<any Element> private var list: [any Element] {
        HStack {
            SearchField(state.search, hint: "words, or a \"phrase\"")
            Text(state.count, .muted)
        }
        Table(state.rows, empty: emptyState) {
            Column<PoemRow>("Title", showsFoundLines ? .left : .fill) { row in
                Text(row.isFavorite ? "★ " : "", .warning) + Text(row.title)
            }
            if state.showsPoets {
                Column<PoemRow>("Poet", \.author) { _ in .muted }
            }
            if showsFoundLines {
                Column<PoemRow>("Line", .fill) { row in
                    foundLine(of: row, charactersBeforeMatch: Self.charactersBeforeMatchInTable)
                }
            } else {
                Column<PoemRow>("Lines", \.lineCount, .right) { _ in .muted }
            }
        }
        if showsFoundLines, let poem = state.rows.selected {
            Border("\(poem.title), by \(poem.author)") {
                foundLine(of: poem, charactersBeforeMatch: Self.charactersBeforeMatchInBox)
            }
        }
        if !state.warnings.isEmpty {
            Paragraph(state.warnings.joined(separator: " "), .muted)
        }
    }

    private var showsFoundLines: Bool { state.rows.selected?.foundLine.isEmpty == false }

    private var emptyState: EmptyState {
        switch state.emptyReason {
        case .noMatches:
            EmptyState("No poem has those words.", advice: "Try fewer, or press Esc to clear them.")
        case .noFavorites:
            EmptyState("There are no favourites yet.", advice: "Press Esc, then f on a poem.")
        case .emptyBook:
            EmptyState(
                "This book has no poems left.",
                advice: "Press u to undo, or Esc to go back."
            )
        case .nothingTyped:
            EmptyState(
                "Type to search titles, poets and lines.",
                advice: "Put \"double quotes\" around a phrase."
            )
        }
    }

    private func foundLine(of row: PoemRow, charactersBeforeMatch count: Int) -> Text {
        var text = Text("")
        for span in row.foundLine.keeping(charactersBeforeMatch: count).spans {
            text = text + Text(span.text, span.isMatch ? .match : .plain)
        }
        return text
    }
}
