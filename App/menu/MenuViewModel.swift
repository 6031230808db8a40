import CorePresentation

/// What the menu shows.
struct MenuViewState {
    /// One feature.
    struct Item {
        let index: Int
        let name: String
        let purpose: String
        let summary: Loadable<String>
        let card: Loadable<Card>
        let offer: Summary.Offer?

        /// The number that the user sees, which counts from 1.
        var number: String { String(index + 1) }
    }

    let items: [Item]
    let selectedIndex: Int?
}

/// Joins each feature in the menu to its summary.
struct MenuViewModel: ViewModel {
    let store: Store<MenuReducer>

    var viewState: MenuViewState {
        let state = store.state
        let items = state.entries.items.map { entry in
            let summary = state.summaries[entry.id] ?? .loading
            return MenuViewState.Item(
                index: entry.id,
                name: entry.name,
                purpose: entry.purpose,
                summary: summary.map(\.text),
                card: state.cards[entry.id] ?? .loading,
                offer: summary.value?.offer
            )
        }
        return MenuViewState(items: items, selectedIndex: state.entries.selected?.id)
    }
}
