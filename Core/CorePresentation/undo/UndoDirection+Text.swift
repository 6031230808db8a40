import CoreDomain

/// The words of undo and redo, which screens and commands share.
extension UndoDirection {
    package var verb: String {
        self == .undo ? "undo" : "redo"
    }

    package var nothingLeft: String {
        "There is nothing to \(verb)."
    }

    /// Such as "Undone: Added Ferns."
    package func confirmation(of step: UndoStep) -> String {
        self == .undo ? "Undone: \(step.label)." : "Redone: \(step.label)."
    }

    /// Asks about a step that another process, or an earlier run of the app, made or took back.
    package func question(about step: UndoStep) -> String {
        switch self {
        case .undo: "The last change was not made in this window: \(step.label). Undo it?"
        case .redo: "The last undo was not made in this window: \(step.label). Redo it?"
        }
    }
}
