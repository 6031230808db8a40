import CoreFeature
import CorePresentation
import CoreUI

/// Turns the menu's routes into screens, as each feature's flow does for its own.
@MainActor
struct AppFlow {
    let container: AppContainer
    let navigator: Navigator

    /// The app's own screens, for the palette.
    static func destinations(container: AppContainer) -> [Destination] {
        func destination(_ title: String, key: Key, to route: MenuReducer.Route) -> Destination {
            Destination(title, key: key) { navigator in
                AppFlow(container: container, navigator: navigator).follow(route)
            }
        }
        return [
            destination("Settings", key: ",", to: .settings),
            destination("Backup", key: "b", to: .backup),
            destination("Doctor", key: "d", to: .doctor),
        ]
    }

    func follow(_ route: MenuReducer.Route) {
        switch route {
        case .feature(let index, let shortcut):
            navigator.openFeature(at: index)
            if let shortcut {
                navigator.press(.character(shortcut))
            }
        case .backup:
            navigator.push(Screen(BackupForm(backup: Backup(container: container))))
        case .doctor:
            let doctor = Doctor(container: container)
            navigator.push(Screen(Job("Doctor") { _ in await doctor.examine() }))
        case .settings:
            navigator.push(settingsScreen())
        }
    }

    private func settingsScreen() -> Screen {
        let settings = AppSettings(container: container)
        let store = Store(SettingsReducer(settings: settings), state: ListState())

        return Screen(SettingsViewModel(store: store), view: SettingsView.init) { entry in
            navigator.push(Screen(SettingForm(original: entry, file: settings.file)))
        }
    }
}
