import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI

/// What the full-screen shell and the plain one share: the features, their menu and the navigator.
///
///     let shell = Shell(container: container, opening: nil)
///     let status = await PlainShell(shell: shell).run()
@MainActor
struct Shell {
    /// Looking this often shows another process's write within a second.
    private nonisolated static let outsideChangeInterval = Duration.milliseconds(600)

    let navigator = Navigator()
    let container: AppContainer
    let desktop: TerminalDesktop
    private let features: [any Feature]

    /// Opens the menu, and over it the first screen of `module` if there is one.
    init(container: AppContainer, opening module: Module?) {
        self.container = container
        desktop = TerminalDesktop(environment: container.environment)
        features = container.modules.map { $0.makeFeature() }

        let flow = AppFlow(container: container, navigator: navigator)
        desktop.didFail = navigator.show
        navigator.desktop = desktop
        navigator.features = features
        navigator.appDestinations = AppFlow.destinations(container: container)

        let menu = MenuReducer(features: features, time: container.time)
        let store = Store(menu, state: menu.initialState)
        navigator.push(Screen(MenuViewModel(store: store), view: MenuView.init, route: flow.follow))

        if let index = container.modules.firstIndex(where: { $0.type == module?.type }) {
            store.send(.featureTapped(index))
        }
    }

    /// Until it is cancelled, passes on the features' alerts, and has the open screen load again
    /// when another process has written.
    func watch(alert: @escaping @MainActor (Notice) -> Void) async {
        await withDiscardingTaskGroup { group in
            for feature in features {
                group.addTask {
                    // A broken feature says so in the menu, and should not also ring the bell.
                    for await notice in feature.alerts() where !notice.isError {
                        await alert(notice)
                    }
                }
            }
            group.addTask { [container, navigator] in
                while await container.time.sleep(for: Self.outsideChangeInterval) {
                    if await container.hasOutsideChanges() {
                        await navigator.refresh()
                    }
                }
            }
        }
    }
}
