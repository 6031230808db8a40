import CorePresentation
import CoreUI

/// The list of settings, with what the selected one is for below it.
struct SettingsView: View {
    let rows: Rows<SettingRow>

    var title: String { "Settings" }

    var body: [any Element] {
        Table(rows, empty: EmptyState("There are no settings.")) {
            Column<SettingRow>("Name", \.name)
            Column<SettingRow>("Value", \.value, .fill) { $0.isSet ? .strong : .muted }
        }
        if let selected = rows.selected {
            Border(selected.name) { Paragraph(selected.help) }
        }
    }

    var bindings: [Binding<SettingsEvent>] {
        if let selected = rows.selected {
            Binding(.enter, "change", SettingsEvent.changeTapped)
            if selected.isSet {
                Binding("d", "back to default", SettingsEvent.resetTapped)
            }
        }
        Binding.list(rows, SettingsEvent.list)
        Binding<SettingsEvent>.copy(rows, as: \.name)
    }
}
