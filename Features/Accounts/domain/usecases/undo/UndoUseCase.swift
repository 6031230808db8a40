/// Takes back the last change, whichever process made it. This is what the `undo` command does.
struct UndoUseCase: Sendable {
    let books: Books

    func execute() async -> Result<UndoStep, AccountsError> {
        await books.writeWithoutUndo(\.undoHistory) { history in
            guard let step = try history.lastStep() else { throw AccountsError.nothingToUndo }
            try history.undoLastStep()
            return step
        }
    }
}
