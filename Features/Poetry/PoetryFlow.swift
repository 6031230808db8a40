import CoreFeature
import CorePresentation

/// Turns routes into screens.
@MainActor
struct PoetryFlow {
    let container: PoetryContainer
    let navigator: Navigator

    func firstScreen() -> Screen { reader(.init()) }

    private func reader(_ state: ReaderReducer.State) -> Screen {
        let model = ReaderViewModel(store: Store(container.readerReducer, state: state))
        return Screen(model, view: ReaderView.init) { [weak store = model.store] route in
            switch route {
            case .search: navigator.push(poems(in: Scope()))
            case .favorites: navigator.push(poems(in: Scope(favoritesOnly: true)))
            case .poets: navigator.push(poets())
            case .wish: navigator.push(Screen(container.wishForm) { store?.send(.wished($0)) })
            case .importFiles:
                navigator.push(
                    Screen(ImportForm()) { navigator.push(Screen(container.importJob($0))) }
                )
            case .sync: navigator.push(Screen(container.syncJob))
            case .export(let selection): export(selection)
            }
        }
    }

    private func poets() -> Screen {
        Screen(
            PoetsViewModel(store: Store(container.poetsReducer, state: .init())),
            view: PoetsView.init
        ) { route in
            switch route {
            case .poems(let poet): navigator.push(poems(in: Scope(poet: poet)))
            case .exportAll: export(Selection())
            }
        }
    }

    private func poems(in scope: Scope) -> Screen {
        let model = PoemsViewModel(store: Store(container.poemsReducer, state: .init(scope: scope)))
        return Screen(model, view: PoemsView.init) { route in
            switch route {
            case .read(let listing): navigator.push(reader(.init(picked: listing)))
            case .export(let selection): export(selection)
            }
        }
    }

    private func export(_ selection: Selection) {
        navigator.push(Screen(container.exportForm(for: selection)))
    }
}
