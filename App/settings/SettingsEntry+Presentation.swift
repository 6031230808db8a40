import CoreDomain
import CoreFiles
import CorePresentation

extension SettingsFile.Entry: Identifiable, Filterable, JSONConvertible {
    package var id: String { declaration.name }

    package var filterText: String { "\(declaration.name) \(declaration.help)" }

    package var json: JSON {
        [
            "name": declaration.name,
            "value": text,
            "default": declaration.defaultText,
            "is_set": storedText != nil,
            "choices": declaration.choices,
            "help": declaration.help,
        ]
    }

    /// Such as "on (default)".
    var valueText: String {
        storedText ?? "\(text) (default)".trimmed
    }

    /// Such as "mouse is now off."
    var confirmation: String {
        text.isEmpty ? "\(id) is now empty." : "\(id) is now \(text)."
    }
}
