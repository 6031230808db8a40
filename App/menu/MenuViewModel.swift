import CorePresentation

struct MenuViewState {
    struct Item {
        let index: Int
        let name: String
        let purpose: String
        let summary: Loadable<String>
        let offer: Summary.Offer?
    }

    let items: [Item]
    let selection: Int?
}

struct MenuViewModel: ViewModel {
    let store: Store<MenuReducer>

    var viewState: MenuViewState {
        let state = store.state
        return MenuViewState(
            items: state.entries.items.map {
                .init(
                    index: $0.id,
                    name: $0.name,
                    purpose: $0.purpose,
                    summary: state.summaries[$0.id]?.map(\.text) ?? .loading,
                    offer: state.summaries[$0.id]?.value?.offer
                )
            },
            selection: state.entries.selected?.id
        )
    }
}
