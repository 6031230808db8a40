import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI

/// What the full-screen shell and the plain one share: the features, their menu and the navigator.
@MainActor
struct Shell {
    let navigator = Navigator()
    let container: AppContainer
    private let features: [any Feature]

    init(container: AppContainer, opening module: Module?) {
        self.container = container
        features = container.modules.map { $0.makeFeature() }
        let menu = MenuReducer(features: features, time: container.time)
        let store = Store(menu, state: menu.firstState)
        navigator.push(Screen(MenuViewModel(store: store), view: MenuView.init, route: follow))
        if let index = container.modules.firstIndex(where: { $0.type == module?.type }) {
            store.send(.open(index))
        }
    }

    /// Passes on the features' alerts, and has the open screen load again when another process has written.
    func watch(alert: @escaping @MainActor (Notice) -> Void) async {
        await withDiscardingTaskGroup { group in
            for feature in features {
                // A feature that is broken says so in the menu, and should not also ring the bell.
                group.addTask {
                    for await notice in feature.alerts() where !notice.isError {
                        await alert(notice)
                    }
                }
            }
            group.addTask { [container, navigator] in
                while await container.time.sleep(for: .milliseconds(600)) {
                    if await container.hasOutsideChanges() { await navigator.refresh() }
                }
            }
        }
    }

    private func follow(_ route: MenuReducer.Route) {
        switch route {
        case .feature(let index, let key):
            navigator.push(features[index].firstScreen(navigator: navigator))
            if let key { navigator.press(.character(key)) }
        case .backup: navigator.push(Screen(BackupForm(backup: Backup(container: container))))
        case .doctor:
            navigator.push(
                Screen(
                    Job("Doctor") { [container] _ in await Doctor(container: container).examine() }
                )
            )
        }
    }
}

extension AppContainer {
    fileprivate func hasOutsideChanges() async -> Bool {
        var hasChanges = false
        for module in modules {
            // A database that has gone bad counts as changed: loading again is how the screen comes to say why.
            do {
                if try await module.platform.database.hasOutsideChanges() { hasChanges = true }
            } catch {
                hasChanges = true
            }
        }
        return hasChanges
    }
}
