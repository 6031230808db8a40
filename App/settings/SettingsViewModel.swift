import CoreFiles
import CorePresentation

/// One setting as the list shows it.
struct SettingRow {
    let name: String
    let value: String
    let help: String
    let isSet: Bool
}

/// Offers each setting with its value as text.
struct SettingsViewModel: ViewModel {
    let store: Store<SettingsReducer>

    var viewState: Rows<SettingRow> {
        store.state.rows { entry in
            SettingRow(
                name: entry.id,
                value: entry.valueText,
                help: entry.declaration.help,
                isSet: entry.storedText != nil
            )
        }
    }
}
