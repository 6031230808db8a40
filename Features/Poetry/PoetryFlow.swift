import CoreFeature
import CorePresentation

/// Turns routes into screens.
@MainActor
struct PoetryFlow {
    let container: PoetryContainer
    let navigator: Navigator

    func firstScreen() -> Screen {
        readerScreen(picked: nil)
    }

    private func readerScreen(picked: PoemListing?) -> Screen {
        let store = Store(container.readerReducer, state: ReaderReducer.State(picked: picked))
        return Screen(ReaderViewModel(store: store), view: ReaderView.init) { [weak store] route in
            switch route {
            case .search:
                navigator.push(poemsScreen(in: .wholeLibrary))
            case .favorites:
                navigator.push(poemsScreen(in: .favorites))
            case .poets:
                navigator.push(poetsScreen())
            case .filter:
                let form = Screen(container.filterForm) { store?.send(.filterChosen($0)) }
                navigator.push(form)
            case .importFiles:
                navigator.push(importScreen())
            case .sync:
                navigator.push(Screen(container.importCommands.syncJob))
            case .export(let selection):
                navigator.push(exportScreen(for: selection))
            }
        }
    }

    private func poetsScreen() -> Screen {
        let store = Store(container.poetsReducer, state: PoetsReducer.State())
        return Screen(PoetsViewModel(store: store), view: PoetsView.init) { route in
            switch route {
            case .poems(let poet):
                navigator.push(poemsScreen(in: PoemScope(poet: poet)))
            case .exportAll:
                navigator.push(exportScreen(for: .everything))
            }
        }
    }

    private func poemsScreen(in scope: PoemScope) -> Screen {
        let store = Store(container.poemsReducer, state: PoemsReducer.State(scope: scope))
        return Screen(PoemsViewModel(store: store), view: PoemsView.init) { route in
            switch route {
            case .read(let listing):
                navigator.push(readerScreen(picked: listing))
            case .export(let selection):
                navigator.push(exportScreen(for: selection))
            }
        }
    }

    private func importScreen() -> Screen {
        Screen(ImportForm()) { request in
            navigator.push(Screen(container.importCommands.importJob(for: request)))
        }
    }

    private func exportScreen(for selection: ExportSelection) -> Screen {
        Screen(container.exportForm(for: selection))
    }
}
