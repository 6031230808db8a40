struct CompareStatementUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ draft: ClosingDraft) async -> Result<Reconciliation, AccountsError> {
        await repository.read { try $0.reconciliation(typed: draft) }
    }
}
