extension TemplateNameAction {
    /// What was done, as undo and redo name it.
    var label: String {
        switch self {
        case .added(let added):
            "Added '\(added.text)' as template item \(added.id)"
        case .edited(let edited):
            "Edited '\(edited.text)'"
        case .deleted(let deleted) where deleted.count == 1:
            "Deleted '\(deleted[0].text)'"
        case .deleted(let deleted):
            "Deleted \(deleted.countText)"
        }
    }

    /// What a screen or a command says once it is done.
    var confirmation: String { "\(label)." }
}
