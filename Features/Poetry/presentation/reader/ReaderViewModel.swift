import CorePresentation

struct ReaderViewState {
    struct Page {
        let title: String
        let byline: String
        let text: String
        /// Such as `Today's poem · 4fz0k2m8qa`.
        let caption: String
        let isFavorite: Bool
    }

    let title: String
    /// Loaded as `nil` when the library is empty.
    let page: Loadable<Page?>
    let offset: Int?
    /// The line that a search found.
    let foundLine: Int?
    /// Whether this is Poetry's first screen, from which the others are reached.
    let isHome: Bool
    let offersSync: Bool
}

struct ReaderViewModel: ViewModel {
    let store: Store<ReaderReducer>

    var viewState: ReaderViewState {
        let state = store.state
        // The quotes also keep a poem that is called "Poetry" from being taken for the first screen.
        return ReaderViewState(
            title: state.picked.map { "“\($0.title)”" } ?? "Poetry",
            page: state.poem.map { $0.map(page) },
            offset: state.offset,
            foundLine: state.picked?.excerpt.flatMap {
                $0.parts.contains(where: \.isMatch) ? $0.line : nil
            },
            isHome: state.picked == nil,
            offersSync: state.offersSync && state.picked == nil
        )
    }

    private func page(of poem: Poem) -> ReaderViewState.Page {
        let caption = [
            store.state.isTodays ? "Today's poem" : nil, poem.isFavorite ? "★ Favourite" : nil,
            poem.id.text,
        ]
        return ReaderViewState.Page(
            title: poem.title,
            byline: "by \(poem.author)",
            text: poem.text,
            caption: caption.compactMap(\.self).joined(separator: " · "),
            isFavorite: poem.isFavorite
        )
    }
}
