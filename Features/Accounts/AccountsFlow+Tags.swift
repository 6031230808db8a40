import CoreFeature
import CorePresentation

/// The screens for tags.
extension AccountsFlow {
    func tagsScreen() -> Screen {
        let store = Store(container.tagsReducer, state: TagsReducer.State())

        return Screen(TagsViewModel(store: store), view: TagsView.init) { route in
            switch route {
            case .register(let filter):
                navigator.push(registerScreen(filter))
            case .rename(let tag):
                navigator.push(Screen(container.renameTagForm(for: tag)))
            }
        }
    }
}
