import CoreDomain
import CoreFiles
import CorePresentation

/// Changes one setting.
struct SettingForm: EditForm {
    typealias Output = SettingsFile.Entry

    enum Field { case value }

    let original: SettingsFile.Entry
    let file: SettingsFile

    var title: String { original.id }

    var introduction: String { original.declaration.help }

    func fields(showing entry: SettingsFile.Entry) -> [FormField<Field>] {
        let declaration = entry.declaration
        let kind: FieldKind = declaration.choices.isEmpty ? .text : .choice(declaration.choices)
        return [FormField(.value, "Value", kind, text: entry.text, hint: declaration.expectation)]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: SettingsFile.Entry
    ) throws -> EditOutcome<SettingsFile.Entry, Output> {
        let stored = try file.get(seen.declaration)
        guard stored == seen else { return .changedElsewhere(stored) }
        guard let text = values.changed(.value) else { return .saved(stored) }
        return .saved(try file.set(seen.declaration, to: text))
    }

    func field(for error: any Error) -> Field? {
        .value
    }

    func notice(for entry: Output) -> String {
        entry.confirmation
    }
}
