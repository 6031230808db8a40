import CoreDomain

/// A step's rows cannot be put back without harm to something that was written since.
struct UndoConflict: Error {}

extension Fault {
    static func overtaken(_ step: UndoStep, _ direction: UndoDirection) -> Fault {
        let verb = direction == .undo ? "undone" : "redone"
        return Fault(
            "“\(step.label)” cannot be \(verb), because its data has since been changed or used "
                + "by something that undo does not cover, such as a sync.",
            remedy: "Nothing was changed. Make the correction by hand."
        )
    }
}
