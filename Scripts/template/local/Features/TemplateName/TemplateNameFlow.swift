import CoreFeature
import CorePresentation

/// Turns the routes that reducers emit into screens.
@MainActor
struct TemplateNameFlow {
    let container: TemplateNameContainer
    let navigator: Navigator

    func firstScreen() -> Screen {
        let store = Store(container.listReducer, state: TemplateItemListReducer.State())
        let model = TemplateItemListViewModel(store: store)
        let selectAdded = { [weak store] (added: TemplateItem) -> Void in
            store?.send(.templateItemAdded(added.id))
        }

        return Screen(model, view: TemplateItemListView.init) { route in
            switch route {
            case .add:
                navigator.push(Screen(container.addForm, reply: selectAdded))
            case .edit(let original):
                navigator.push(Screen(container.editForm(for: original)))
            case .detail(let id):
                navigator.push(detailScreen(for: id))
            // #if REMOTE
            case .feed:
                navigator.push(Screen(container.feedCommands.job))
            // #endif
            }
        }
    }

    func detailScreen(for id: TemplateItem.ID) -> Screen {
        let store = Store(
            container.detailReducer(for: id),
            state: TemplateItemDetailReducer.State()
        )
        let model = TemplateItemDetailViewModel(store: store)

        return Screen(model, view: TemplateItemDetailView.init) { route in
            switch route {
            case .edit(let original):
                navigator.push(Screen(container.editForm(for: original)))
            }
        }
    }
}
