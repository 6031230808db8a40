/// Takes back the last change if this process made it, and otherwise asks first.
///
/// Someone who undoes on a screen means what they last did there. A command in another terminal
/// may have changed the books since.
struct UndoOwnStepUseCase: Sendable {
    enum Outcome: Equatable, Sendable {
        case undone(UndoStep)
        /// Nothing was undone, because another process made the last step.
        case needsConsent(UndoStep)
        /// Nothing was undone, because the step that the user agreed to is no longer the last.
        case overtaken
    }

    let books: Books

    /// `agreedStep` is the step that the user was asked about. No other is then undone.
    func execute(agreedStep: UndoStep.ID? = nil) async -> Result<Outcome, AccountsError> {
        await books.writeWithoutUndo(\.undoHistory) { history in
            let lastStep = try history.lastStep()
            if let agreedStep, agreedStep != lastStep?.id {
                return .overtaken
            }
            guard let lastStep else { throw AccountsError.nothingToUndo }
            guard lastStep.author == books.author || lastStep.id == agreedStep else {
                return .needsConsent(lastStep)
            }

            try history.undoLastStep()
            return .undone(lastStep)
        }
    }
}
