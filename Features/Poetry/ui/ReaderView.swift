import CoreUI

/// One poem, centred under its title and poet.
struct ReaderView: View {
    /// The rest of a wrapped line is indented, so that it is not taken for a new line of verse.
    static let hangingIndent = 4
    /// A longer line is hard to follow, so a prose poem wraps here in the widest window too.
    private static let widestPage = 100
    private static let syncHint = "Press s to download about 3,000 poems from PoetryDB."

    let state: ReaderViewState

    var title: String { state.title }

    var body: [any Element] {
        Loaded(state.page) { page in
            if let page {
                Responsive { room in
                    let margin = room.isPlain ? 0 : max(0, room.width - Self.widestPage) / 2
                    HStack(spacing: 0) {
                        Frame(width: .cells(margin))
                        poem(on: page)
                        Frame(width: .cells(margin))
                    }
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
            link(to: .search, "search")
            link(to: .poets, "poets")
            link(to: .books, "books")
            link(to: .favorites, "favourites")
            link(to: .passages, "passages")
            Binding("t", "today's", ReaderEvent.todayTapped)
            link(to: .importFiles, "import")
            link(to: .sync, "sync")
            link(to: .previewImport, "preview an import", inFooter: false)
            Binding("R", "random favourite", ReaderEvent.randomFavoriteTapped, inFooter: false)
            Binding(
                "n",
                "narrow the random poems by poet or length",
                ReaderEvent.filterTapped,
                inFooter: false
            )
        }
        if case .loaded(let page?) = state.page {
            let isOfList = !state.isHome
            Binding("f", page.isFavorite ? "unfavourite" : "favourite", ReaderEvent.favoriteTapped)
            Binding(.left, "previous", ReaderEvent.neighborTapped(.previous), inFooter: isOfList)
            Binding(.right, "next", ReaderEvent.neighborTapped(.next))
            Binding("m", "keep lines", ReaderEvent.keepTapped)
            Binding("e", "edit title or poet", ReaderEvent.editTapped, inFooter: isOfList)
            Binding("x", "export", ReaderEvent.exportTapped, inFooter: isOfList)
            Binding("d", "remove", ReaderEvent.removeTapped, inFooter: isOfList)
            Binding<ReaderEvent>.copy(page.textWithCredit)
            Binding.move(ReaderEvent.scrolled)
        }
    }

    private func poem(on page: ReaderViewState.Page) -> Scroll {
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
    }

    private func link(to page: PoetryPage, _ label: String, inFooter: Bool = true) -> Binding<
        ReaderEvent
    > {
        Binding(page.key, label, .pageTapped(page), inFooter: inFooter)
    }
}
