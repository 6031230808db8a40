import CoreUI

/// One poem, centred under its title and poet.
struct ReaderView: View {
    /// The rest of a wrapped line is indented, so that it is not taken for a new line of verse.
    private static let hangingIndent = 4
    private static let syncHint = "Press s to download about 3,000 poems from PoetryDB."

    let state: ReaderViewState

    var title: String { state.title }

    var body: [any Element] {
        Loaded(state.page) { page in
            if let page {
                Scroll(offset: state.offset) {
                    Frame(height: 1)
                    Centered { Paragraph(page.title, .strong) }
                    Centered { Paragraph(page.byline, .accent) }
                    Frame(height: 1)
                    Centered {
                        Paragraph(
                            page.text,
                            hangingIndent: Self.hangingIndent,
                            focus: state.foundLine
                        )
                    }
                    Frame(height: 1)
                }
                Text(page.caption, .muted, alignment: .center)
                if state.offersSync {
                    Text(Self.syncHint, .muted, alignment: .center)
                }
            } else {
                EmptyState(
                    "The library is empty.",
                    advice: "Press s to download PoetryDB's poems, or i to import yours."
                )
            }
        }
    }

    var bindings: [Binding<ReaderEvent>] {
        if state.isHome {
            Binding("r", "random", ReaderEvent.randomTapped)
            Binding("/", "search", ReaderEvent.searchTapped)
            Binding("p", "poets", ReaderEvent.poetsTapped)
            Binding("v", "favourites", ReaderEvent.favoritesListTapped)
            Binding("t", "today's", ReaderEvent.todayTapped)
            Binding("i", "import", ReaderEvent.importTapped)
            Binding("s", "sync", ReaderEvent.syncTapped)
            Binding(
                "n",
                "narrow the random poems by poet or length",
                ReaderEvent.filterTapped,
                inFooter: false
            )
        }
        if case .loaded(let page?) = state.page {
            Binding("f", page.isFavorite ? "unfavourite" : "favourite", ReaderEvent.favoriteTapped)
            Binding("x", "export", ReaderEvent.exportTapped)
            Binding("d", "remove", ReaderEvent.removeTapped)
            Binding.move(ReaderEvent.scrolled)
        }
    }
}
