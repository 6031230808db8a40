import CoreFeature
import CorePresentation

/// Turns routes into screens.
@MainActor
struct PoetryFlow {
    let container: PoetryContainer
    let navigator: Navigator

    func firstScreen() -> Screen {
        readerScreen(ReaderReducer.State())
    }

    func show(_ page: PoetryPage) {
        switch page {
        case .search:
            showPoems(in: .wholeLibrary)
        case .favorites:
            showPoems(in: .favorites)
        case .poets:
            navigator.push(poetsScreen())
        case .books:
            navigator.push(booksScreen())
        case .passages:
            navigator.push(passagesScreen())
        case .importFiles, .previewImport:
            navigator.push(importScreen(alwaysStops: page == .previewImport))
        case .sync:
            navigator.push(Screen(container.importCommands.syncJob))
        }
    }

    func showPoem(_ listing: PoemListing, in order: ReadingOrder? = nil) {
        navigator.push(readerScreen(ReaderReducer.State(picked: listing, order: order)))
    }

    func showPoems(in scope: PoemScope) {
        let store = Store(container.poemsReducer, state: PoemsReducer.State(scope: scope))
        let screen = Screen(PoemsViewModel(store: store), view: PoemsView.init) { route in
            switch route {
            case .read(let listing, let order):
                showPoem(listing, in: order)
            case .edit(let poem):
                navigator.push(Screen(container.editForm(for: poem)))
            case .export(let selection):
                navigator.push(Screen(container.exportForm(for: selection)))
            }
        }
        navigator.push(screen)
    }

    private func readerScreen(_ state: ReaderReducer.State) -> Screen {
        let store = Store(container.readerReducer, state: state)
        return Screen(ReaderViewModel(store: store), view: ReaderView.init) { [weak store] route in
            switch route {
            case .page(let page):
                show(page)
            case .filter:
                let form = Screen(container.filterForm) { store?.send(.filterChosen($0)) }
                navigator.push(form)
            case .keep(let poem, let lineIndex):
                navigator.push(linePickerScreen(for: poem, at: lineIndex))
            case .edit(let poem):
                navigator.push(Screen(container.editForm(for: poem)))
            case .export(let selection):
                navigator.push(Screen(container.exportForm(for: selection)))
            }
        }
    }

    private func poetsScreen() -> Screen {
        let store = Store(container.poetsReducer, state: PoetsReducer.State())
        return Screen(PoetsViewModel(store: store), view: PoetsView.init) { route in
            switch route {
            case .poems(let poet):
                showPoems(in: PoemScope(poet: poet))
            case .exportAll:
                navigator.push(Screen(container.exportForm(for: .everything)))
            }
        }
    }

    private func booksScreen() -> Screen {
        let store = Store(container.booksReducer, state: BooksReducer.State())
        return Screen(BooksViewModel(store: store), view: BooksView.init) { route in
            switch route {
            case .poems(let book):
                showPoems(in: PoemScope(book: book))
            case .importFiles:
                show(.importFiles)
            }
        }
    }

    private func passagesScreen() -> Screen {
        let store = Store(container.passagesReducer, state: PassagesReducer.State())
        return Screen(PassagesViewModel(store: store), view: PassagesView.init) { route in
            switch route {
            case .read(let listing):
                showPoem(listing)
            case .edit(let passage):
                navigator.push(Screen(container.editForm(for: passage)))
            case .export(let passages):
                navigator.push(Screen(container.exportForm(for: passages)))
            }
        }
    }

    private func linePickerScreen(for poem: Poem, at lineIndex: Int) -> Screen {
        let state = LinePickerReducer.State(poem: poem, lineIndex: lineIndex)
        let model = LinePickerViewModel(store: Store(LinePickerReducer(), state: state))
        return Screen(model, view: LinePickerView.init) { lineNumbers in
            navigator.push(Screen(container.keepForm(for: poem, lineNumbers: lineNumbers)))
        }
    }

    private func importScreen(alwaysStops: Bool) -> Screen {
        Screen(ImportForm()) { request in
            let state = ImportReviewReducer.State(request: request, alwaysStops: alwaysStops)
            navigator.push(importReviewScreen(state))
        }
    }

    private func importReviewScreen(_ state: ImportReviewReducer.State) -> Screen {
        let store = Store(container.importReviewReducer, state: state)
        return Screen(ImportReviewViewModel(store: store), view: ImportReviewView.init) { route in
            switch route {
            case .add(let found, let request):
                navigator.push(
                    Screen(container.importCommands.importJob(for: request, found: found))
                )
            }
        }
    }
}
