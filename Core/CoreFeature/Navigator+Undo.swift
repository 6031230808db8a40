import CoreDomain
import CorePresentation

/// Undo and redo for the feature that the top screen belongs to.
extension Navigator {
    var undoHistory: (any Undoing)? {
        let index = featureThatJustWrote ?? stack.last?.featureIndex
        return index.flatMap { features[$0].undoHistory }
    }

    /// This is a commit, so that it comes after every write that the user started before it.
    func take(
        _ direction: UndoDirection,
        in history: any Undoing,
        allowing permission: UndoPermission = .ownStep
    ) {
        commits.append {
            switch await history.take(direction, allowing: permission) {
            case .success(.done(let step)):
                self.refresh()
                self.show(Notice(direction.confirmation(of: step)))
            case .success(.nothingLeft):
                self.show(Notice(failure: direction.nothingLeft))
            case .success(.needsConsent(let step)):
                self.ask(direction.question(about: step)) {
                    self.take(direction, in: history, allowing: .step(step))
                }
            case .failure(let fault):
                let message = "The \(direction.verb) was not saved. \(fault.message)"
                let notice = Notice(failure: message, isFault: true)
                self.failedWrites.add(notice)
                self.show(notice)
            }
        }
    }
}
