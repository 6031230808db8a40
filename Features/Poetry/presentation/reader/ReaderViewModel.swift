import CorePresentation

/// What the reader shows.
struct ReaderViewState {
    /// A poem, ready to be shown.
    struct Page {
        let title: String
        let byline: String
        let text: String
        /// For example, `Today's poem · 4fz0k2m8qa`.
        let caption: String
        let isFavorite: Bool

        var textWithCredit: String { "\(title)\n\(byline)\n\n\(text)" }
    }

    let title: String
    /// This is loaded as `nil` when the library is empty.
    let page: Loadable<Page?>
    let offset: Int?
    /// The line that a search found.
    let foundLine: Int?
    /// Whether this is Poetry's first screen, from which the others are reached.
    let isHome: Bool
    let offersSync: Bool
}

/// Puts the reader's state into words.
struct ReaderViewModel: ViewModel {
    let store: Store<ReaderReducer>

    var viewState: ReaderViewState {
        let state = store.state
        let isHome = state.picked == nil
        return ReaderViewState(
            title: title,
            page: state.poem.map { poem in poem.map(page) },
            offset: state.offset,
            foundLine: foundLine,
            isHome: isHome,
            offersSync: isHome && state.offersSync
        )
    }

    /// The quotation marks also keep a poem called "Poetry" from passing for the first screen.
    private var title: String {
        guard let picked = store.state.picked else { return "Poetry" }
        return "“\(store.state.shownPoem?.title ?? picked.title)”"
    }

    private var foundLine: Int? {
        guard let excerpt = store.state.picked?.excerpt, excerpt.hasMatch else { return nil }
        return excerpt.lineIndex
    }

    private func page(of poem: Poem) -> ReaderViewState.Page {
        var captionParts: [String] = []
        if store.state.isTodays {
            captionParts.append("Today's poem")
        }
        if poem.isFavorite {
            captionParts.append("★ Favourite")
        }
        captionParts.append(poem.id.text)
        if let place = poem.place {
            captionParts.append("No. \(place.position) in \(place.book.title)")
        }

        return ReaderViewState.Page(
            title: poem.title,
            byline: "by \(poem.author)",
            text: poem.text,
            caption: captionParts.joined(separator: " · "),
            isFavorite: poem.isFavorite
        )
    }
}
