import CoreUI

struct ReaderView: View {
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
                    Centered { Paragraph(page.text, hangingIndent: 4, focus: state.foundLine) }
                    Frame(height: 1)
                }
                Text(page.caption, .muted, alignment: .center)
                if state.offersSync {
                    Text(
                        "Press s to download about 3,000 poems from PoetryDB.",
                        .muted,
                        alignment: .center
                    )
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
            Binding("r", "random", ReaderEvent.random)
            Binding("/", "search", ReaderEvent.search)
            Binding("p", "poets", ReaderEvent.poets)
            Binding("v", "favourites", ReaderEvent.favorites)
            Binding("t", "today's", ReaderEvent.today)
            Binding("i", "import", ReaderEvent.importFiles)
            Binding("s", "sync", ReaderEvent.sync)
            Binding(
                "n",
                "narrow the random poems by poet or length",
                ReaderEvent.wish,
                inFooter: false
            )
        }
        if let page = state.page.value ?? nil {
            Binding("f", page.isFavorite ? "unfavourite" : "favourite", ReaderEvent.toggleFavorite)
            Binding("x", "export", ReaderEvent.export)
            Binding("d", "remove", ReaderEvent.remove)
            Binding.move(ReaderEvent.scrolled)
        }
    }
}
