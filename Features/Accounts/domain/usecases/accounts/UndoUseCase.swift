/// Takes back the last change, whichever process made it, and returns its summary.
struct UndoUseCase: Sendable {
    let repository: any BooksRepository

    func execute() async -> Result<String, AccountsError> { await repository.undo() }
}
