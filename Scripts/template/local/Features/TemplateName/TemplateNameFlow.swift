import CoreFeature
import CorePresentation

/// Turns routes into screens.
@MainActor
struct TemplateNameFlow {
    let container: TemplateNameContainer
    let navigator: Navigator

    func firstScreen() -> Screen {
        let model = EntryListViewModel(store: Store(container.listReducer, state: .init()))
        return Screen(model, view: EntryListView.init) { route in
            switch route {
            case .add: navigator.push(Screen(container.addForm))
            case .detail(let id): navigator.push(detail(of: id))
            #if REMOTE
                case .feed: navigator.push(Screen(FeedCommands(read: container.readFeed).job))
            #endif
            }
        }
    }

    private func detail(of id: Entry.ID) -> Screen {
        let model = EntryDetailViewModel(
            store: Store(container.detailReducer(for: id), state: .init())
        )
        return Screen(model, view: EntryDetailView.init)
    }
}
