import CorePresentation

/// What a list of poems shows.
struct PoemsViewState {
    /// Why the list would have no rows.
    enum EmptyReason {
        case noMatches, noFavorites, emptyBook, nothingTyped
    }

    let title: String
    let search: SearchState
    let rows: Rows<PoemRow>
    /// The selected poem.
    let details: Loadable<PoemExtract>
    let count: String
    /// What the search left out.
    let warnings: [String]
    let emptyReason: EmptyReason
    let showsPoets: Bool
    /// Whether the user has moved off the first row, and so has picked a poem while still typing.
    let hasMoved: Bool
}

/// Puts a list of poems into words.
struct PoemsViewModel: ViewModel {
    let store: Store<PoemsReducer>

    var viewState: PoemsViewState {
        let state = store.state
        return PoemsViewState(
            title: title,
            search: state.search,
            rows: state.poems.rows(PoemRow.init),
            details: state.details.map { PoemExtract($0, excerpt: state.poems.selected?.excerpt) },
            count: count,
            warnings: SearchQuery(state.words).warnings(isPartlyRanked: state.isPartlyRanked),
            emptyReason: emptyReason,
            showsPoets: state.scope.poet == nil,
            hasMoved: state.poems.selected?.id != state.poems.items.first?.id
        )
    }

    private var title: String {
        let scope = store.state.scope
        if let poet = scope.poet {
            return poet
        }
        if let book = scope.book {
            return book.title
        }
        return scope.favoritesOnly ? "Favourites" : "Search"
    }

    private var count: String {
        let poems = store.state.poems
        let count = poems.items.count
        guard count > 0 else { return "" }
        return poems.hasMore ? "\(count.grouped)+ poems" : count.counting("poem")
    }

    private var emptyReason: PoemsViewState.EmptyReason {
        guard store.state.words.isEmpty else { return .noMatches }
        guard store.state.scope.book == nil else { return .emptyBook }
        return store.state.scope.favoritesOnly ? .noFavorites : .nothingTyped
    }
}
