import CoreDomain

extension Command {
    /// The `undo` and `redo` commands, which every feature with a history has.
    package static func undoAndRedo(for history: any Undoing) -> [Command] {
        [
            Command("undo", "Take back the last change. Repeat it to go further back.") {
                let step = try await take(.undo, in: history)
                return Report(
                    UndoDirection.undo.confirmation(of: step),
                    json: ["undone": step.label]
                )
            },
            Command("redo", "Make the last undone change again.") {
                let step = try await take(.redo, in: history)
                return Report(
                    UndoDirection.redo.confirmation(of: step),
                    json: ["redone": step.label]
                )
            },
        ]
    }

    private static func take(
        _ direction: UndoDirection,
        in history: any Undoing
    ) async throws -> UndoStep {
        let outcome = try await history.take(direction, allowing: .anyStep).get()
        guard case .done(let step) = outcome else {
            throw NothingLeft(message: direction.nothingLeft)
        }
        return step
    }
}

private struct NothingLeft: Explained {
    let message: String
}
